package facts

import (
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

const dmi = "sys/class/dmi/id/"

// fileOfFact has the facts that are one file each.
var fileOfFact = map[string]string{
	"Runtime/Hostname": "proc/sys/kernel/hostname",
	"Kernel/Release":   "proc/sys/kernel/osrelease",
	"OS/MachineID":     "etc/machine-id",

	"Product/UUID":         dmi + "product_uuid",
	"Product/SerialNumber": dmi + "product_serial",
	"Product/Name":         dmi + "product_name",
	"Product/Vendor":       dmi + "sys_vendor",
	"Product/Family":       dmi + "product_family",
	"Product/SKU":          dmi + "product_sku",
	"Product/Version":      dmi + "product_version",

	"BIOS/Vendor":  dmi + "bios_vendor",
	"BIOS/Version": dmi + "bios_version",
	"BIOS/Date":    dmi + "bios_date",

	"BaseBoard/Vendor":       dmi + "board_vendor",
	"BaseBoard/Product":      dmi + "board_name",
	"BaseBoard/Version":      dmi + "board_version",
	"BaseBoard/SerialNumber": dmi + "board_serial",
	"BaseBoard/AssetTag":     dmi + "board_asset_tag",

	"Chassis/Vendor":       dmi + "chassis_vendor",
	"Chassis/Type":         dmi + "chassis_type",
	"Chassis/Version":      dmi + "chassis_version",
	"Chassis/SerialNumber": dmi + "chassis_serial",
	"Chassis/AssetTag":     dmi + "chassis_asset_tag",
}

type reader struct {
	root  fs.FS
	facts Facts
}

// Read returns the facts of the host below a root. It leaves out what the host lacks, or what this user may not read.
func Read(root fs.FS) Facts {
	r := reader{root: root, facts: Facts{}}
	for name, file := range fileOfFact {
		r.set(name, r.text(file))
	}
	r.readOS()
	r.readMemory()
	r.readProcessors()
	r.readDevices("Network", "NICs", "sys/class/net/*", r.describeInterface)
	r.readDevices("Storage", "Disks", "sys/block/*", r.describeDisk)
	return r.facts
}

func (r reader) set(name, value string) {
	if value != "" {
		r.facts[name] = wheelwright.Fact(messages.Cut(value, maxLength))
	}
}

// text is empty for a file that cannot be read.
func (r reader) text(file string) string {
	content, _ := fs.ReadFile(r.root, file)
	return strings.TrimSpace(string(content))
}

// pairs reads a file that has a key, a separator and a value on each line.
func (r reader) pairs(file, separator string) map[string]string {
	pairs := map[string]string{}
	for line := range strings.Lines(r.text(file)) {
		key, value, _ := strings.Cut(line, separator)
		pairs[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	return pairs
}

// foldersWith returns the folders that match a pattern and have a file.
func (r reader) foldersWith(pattern, file string) []string {
	// This fails only for a bad pattern.
	found, _ := fs.Glob(r.root, pattern+"/"+file)
	var folders []string
	for _, name := range found {
		folders = append(folders, path.Dir(name))
	}
	return folders
}

func (r reader) readOS() {
	release := r.pairs("etc/os-release", "=")
	unquoted := func(key string) string { return strings.Trim(release[key], `"'`) }
	r.set("OS/ID", unquoted("ID"))
	r.set("OS/VersionID", unquoted("VERSION_ID"))
	r.set("OS/Name", unquoted("NAME"))
}

func (r reader) readMemory() {
	total := r.pairs("proc/meminfo", ":")["MemTotal"]
	if kibibytes, err := strconv.ParseInt(strings.TrimSuffix(total, " kB"), 10, 64); err == nil {
		r.set("Memory/TotalUsableBytes", strconv.FormatInt(kibibytes*1024, 10))
	}
}

func (r reader) readProcessors() {
	info := r.pairs("proc/cpuinfo", ":")
	r.set("CPU/Architecture", goruntime.GOARCH)
	r.set("CPU/Processor/Model", info["model name"])
	r.set("CPU/Processor/Vendor", info["vendor_id"])

	threads := r.foldersWith("sys/devices/system/cpu/cpu*/topology", "core_id")
	if len(threads) == 0 {
		return
	}
	cores, sockets := sets.New[string](), sets.New[string]()
	for _, thread := range threads {
		socket := r.text(thread + "/physical_package_id")
		sockets.Insert(socket)
		cores.Insert(socket + "/" + r.text(thread+"/core_id"))
	}
	r.set("CPU/TotalThreads", strconv.Itoa(len(threads)))
	r.set("CPU/TotalCores", strconv.Itoa(len(cores)))
	r.set("CPU/TotalProcessors", strconv.Itoa(len(sockets)))
}

// readDevices sets the facts of each physical device twice: under its number, and under its name.
func (r reader) readDevices(group, kind, pattern string, describe func(folder string) map[string]string) {
	// A virtual device has no link called "device".
	devices := r.foldersWith(pattern, "device")
	r.set(group+"/Total"+kind, strconv.Itoa(len(devices)))
	for i, folder := range devices[:min(len(devices), maxDevices)] {
		name := path.Base(folder)
		described := describe(folder)
		described["Name"] = name
		for fact, value := range described {
			r.set(path.Join(group, kind, strconv.Itoa(i), fact), value)
			r.set(path.Join(group, kind, name, fact), value)
		}
	}
}

func (r reader) describeInterface(folder string) map[string]string {
	described := map[string]string{"MacAddress": r.text(folder + "/address")}
	// An interface that is not found has no addresses.
	link, _ := net.InterfaceByName(path.Base(folder))
	addresses, _ := link.Addrs()
	// The first address of each family counts, so that one is set last.
	for _, address := range slices.Backward(addresses) {
		switch ip, _, _ := net.ParseCIDR(address.String()); {
		case ip.To4() != nil:
			described["IPv4Address"] = ip.String()
		case ip.IsGlobalUnicast():
			described["IPv6Address"] = ip.String()
		}
	}
	return described
}

func (r reader) describeDisk(folder string) map[string]string {
	const sectorSize = 512
	// A size that cannot be read is 0.
	sectors, _ := strconv.ParseInt(r.text(folder+"/size"), 10, 64)
	return map[string]string{
		"Size":      strconv.FormatInt(sectors*sectorSize, 10),
		"Model":     r.text(folder + "/device/model"),
		"Removable": strconv.FormatBool(r.text(folder+"/removable") == "1"),
	}
}
