// Package facts reads what a host is, and fills a registration's templates with that. The names are Elemental's where it has them.
package facts

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net"
	"path"
	goruntime "runtime"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Facts are by GROUP/NAME.
type Facts map[string]wheelwright.Fact

// The limits of a MachineEnrolment, and a number of interfaces and of disks that stays within them.
const maxLength, maxDevices = 256, 48

// files has the facts that are one file each.
var files = map[string]string{
	"Runtime/Hostname": "proc/sys/kernel/hostname", "Kernel/Release": "proc/sys/kernel/osrelease", "OS/MachineID": "etc/machine-id",
	"Product/UUID": dmi + "product_uuid", "Product/SerialNumber": dmi + "product_serial", "Product/Name": dmi + "product_name", "Product/Vendor": dmi + "sys_vendor",
	"Product/Family": dmi + "product_family", "Product/SKU": dmi + "product_sku", "Product/Version": dmi + "product_version",
	"BIOS/Vendor": dmi + "bios_vendor", "BIOS/Version": dmi + "bios_version", "BIOS/Date": dmi + "bios_date",
	"BaseBoard/Vendor": dmi + "board_vendor", "BaseBoard/Product": dmi + "board_name", "BaseBoard/Version": dmi + "board_version",
	"BaseBoard/SerialNumber": dmi + "board_serial", "BaseBoard/AssetTag": dmi + "board_asset_tag",
	"Chassis/Vendor": dmi + "chassis_vendor", "Chassis/Type": dmi + "chassis_type", "Chassis/Version": dmi + "chassis_version",
	"Chassis/SerialNumber": dmi + "chassis_serial", "Chassis/AssetTag": dmi + "chassis_asset_tag",
}

const dmi = "sys/class/dmi/id/"

type reader struct {
	root  fs.FS
	facts Facts
}

// Read leaves out what the host lacks, or shows only to root.
func Read(root fs.FS) Facts {
	r := reader{root, Facts{}}
	for name, file := range files {
		r.set(name, r.text(file))
	}
	release := r.pairs("etc/os-release", "=")
	for name, key := range map[string]string{"OS/ID": "ID", "OS/VersionID": "VERSION_ID", "OS/Name": "NAME"} {
		r.set(name, strings.Trim(release[key], `"'`))
	}
	if kibibytes, err := strconv.ParseInt(strings.TrimSuffix(r.pairs("proc/meminfo", ":")["MemTotal"], " kB"), 10, 64); err == nil {
		r.set("Memory/TotalUsableBytes", fmt.Sprint(kibibytes<<10))
	}
	r.readProcessors()
	r.readInterfaces()
	r.readDisks()
	return r.facts
}

func (r reader) set(name, value string) {
	if value != "" {
		r.facts[name] = wheelwright.Fact(messages.Cut(value, maxLength))
	}
}

func (r reader) text(file string) string {
	content, _ := fs.ReadFile(r.root, file)
	return strings.TrimSpace(string(content))
}

func (r reader) pairs(file, separator string) map[string]string {
	pairs := map[string]string{}
	for line := range strings.Lines(r.text(file)) {
		key, value, _ := strings.Cut(line, separator)
		pairs[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	return pairs
}

// folders returns those of a pattern that have a file.
func (r reader) folders(pattern, file string) (folders []string) {
	// This fails only for a bad pattern.
	found, _ := fs.Glob(r.root, pattern+"/"+file)
	for _, name := range found {
		folders = append(folders, path.Dir(name))
	}
	return folders
}

func (r reader) readProcessors() {
	info := r.pairs("proc/cpuinfo", ":")
	r.set("CPU/Architecture", goruntime.GOARCH)
	r.set("CPU/Processor/Model", info["model name"])
	r.set("CPU/Processor/Vendor", info["vendor_id"])
	threads, cores, sockets := r.folders("sys/devices/system/cpu/cpu*/topology", "core_id"), sets.New[string](), sets.New[string]()
	for _, thread := range threads {
		socket := r.text(thread + "/physical_package_id")
		sockets.Insert(socket)
		cores.Insert(socket + "/" + r.text(thread+"/core_id"))
	}
	if len(threads) > 0 {
		r.set("CPU/TotalThreads", strconv.Itoa(len(threads)))
		r.set("CPU/TotalCores", strconv.Itoa(len(cores)))
		r.set("CPU/TotalProcessors", strconv.Itoa(len(sockets)))
	}
}

// setDevices names each of the hardware's devices by its name, and by its number.
func (r reader) setDevices(group, kind, pattern string, describe func(folder string) map[string]string) {
	devices := r.folders(pattern, "device")
	r.set(group+"/Total"+kind, strconv.Itoa(len(devices)))
	for at, folder := range devices[:min(len(devices), maxDevices)] {
		described := describe(folder)
		described["Name"] = path.Base(folder)
		for fact, value := range described {
			r.set(path.Join(group, kind, strconv.Itoa(at), fact), value)
			r.set(path.Join(group, kind, path.Base(folder), fact), value)
		}
	}
}

func (r reader) readInterfaces() {
	r.setDevices("Network", "NICs", "sys/class/net/*", func(folder string) map[string]string {
		described := map[string]string{"MacAddress": r.text(folder + "/address")}
		// Without an interface there is no address.
		link, _ := net.InterfaceByName(path.Base(folder))
		addresses, _ := link.Addrs()
		for _, address := range slices.Backward(addresses) {
			if ip, _, _ := net.ParseCIDR(address.String()); ip.To4() != nil {
				described["IPv4Address"] = ip.String()
			} else if ip.IsGlobalUnicast() {
				described["IPv6Address"] = ip.String()
			}
		}
		return described
	})
}

func (r reader) readDisks() {
	const sectorSize = 512
	r.setDevices("Storage", "Disks", "sys/block/*", func(folder string) map[string]string {
		sectors, _ := strconv.ParseInt(r.text(folder+"/size"), 10, 64)
		return map[string]string{"Size": fmt.Sprint(sectors * sectorSize), "Model": r.text(folder + "/device/model"), "Removable": fmt.Sprint(r.text(folder+"/removable") == "1")}
	})
}

// Hash tells hosts apart by what outlasts a reinstallation. Cheap boards share a UUID and a serial number, so the lowest MAC address counts too.
// It is stored, so its input must stay the same in every release. It is empty for a host with no identifier.
func (f Facts) Hash() string {
	var lowest wheelwright.Fact
	for at := range maxDevices {
		if address := f[fmt.Sprintf("Network/NICs/%d/MacAddress", at)]; address != "" {
			lowest = min(cmp.Or(lowest, address), address)
		}
	}
	identifiers := []wheelwright.Fact{f["Product/UUID"], f["Product/SerialNumber"], lowest}
	if cmp.Or(identifiers...) == "" {
		identifiers = []wheelwright.Fact{f["OS/MachineID"]}
	}
	if cmp.Or(identifiers...) == "" {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", identifiers)))
}
