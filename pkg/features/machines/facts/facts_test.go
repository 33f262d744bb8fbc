package facts

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"k8s.io/apimachinery/pkg/util/validation"
)

func TestTemplatesAreFilledFromTheHost(t *testing.T) {
	root := fstest.MapFS{}
	for name, content := range map[string]string{
		dmi + "product_uuid": "4c4c", dmi + "sys_vendor": "${Product/UUID}", "etc/os-release": "# Ours\nID=\"sles\"\r\nVERSION_ID='15'", "proc/meminfo": "MemTotal:   2048 kB",
		"proc/sys/kernel/osrelease": "6.1.0", "proc/cpuinfo": "model name\t: Wheel 9", "sys/class/net/lo/address": "00", "sys/class/net/nic7/device": "", "sys/class/net/nic7/address": "02:01",
		"sys/devices/system/cpu/cpu0/topology/core_id": "0", "sys/devices/system/cpu/cpu1/topology/core_id": "0", "sys/block/sda/device/model": "Disk", "sys/block/sda/size": "4",
	} {
		root[name] = &fstest.MapFile{Data: []byte(content + "\n")}
	}
	host := Read(root)
	for template, want := range map[string]string{
		"m-${System Information/UUID}": "m-4c4c", "${Product/Vendor}": "${Product/UUID}", "${OS/ID}${OS/VersionID} ${Kernel/Release}": "sles15 6.1.0",
		"${Memory/TotalUsableBytes}": "2097152", "${System Data/CPU/Model}": "Wheel 9", "${CPU/TotalCores}/${CPU/TotalThreads}": "1/2",
		"${Network/TotalNICs} ${Network/NICs/0/Name} ${System Data/Network/nic7/MacAddress}": "1 nic7 02:01", "${Storage/Disks/sda/Size}": "2048", "$HOME {x}": "$HOME {x}",
	} {
		if got, missing := host.Expand(template, ""); got != want || missing != nil {
			t.Errorf("%s: got %q and lack %v, want %q", template, got, missing, want)
		}
	}
	if got, missing := host.Expand("a${BIOS/Vendor}", ""); got != "a" || !slices.Equal(missing, []string{"BIOS/Vendor"}) {
		t.Errorf("got %q and lack %v", got, missing)
	}
	random := func(seed string) string { text, _ := host.Expand("${Random/UUID} ${Random/Hex/6}", seed); return text }
	if first := random("a"); len(first) != 43 || first != random("a") || first == random("b") {
		t.Errorf("random values do not follow from the seed: %s", first)
	}
}

func TestHashStaysAsStored(t *testing.T) {
	for input, host := range map[string]Facts{
		`["u" "s" "02"]`: {"Product/UUID": "u", "Product/SerialNumber": "s", "Network/NICs/0/MacAddress": "04", "Network/NICs/1/MacAddress": "02", "OS/MachineID": "m"},
		`["m"]`:          {"OS/MachineID": "m", "Runtime/Hostname": "h"},
	} {
		if got := host.Hash(); got != fmt.Sprintf("%x", sha256.Sum256([]byte(input))) {
			t.Errorf("%s is not the hash of %s", got, input)
		}
	}
	if got := (Facts{"Runtime/Hostname": "h"}).Hash(); got != "" {
		t.Errorf("got %s with no identifier", got)
	}
}

func TestAnyTextMakesANameAndALabel(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("aZ9-._ /é\n")
	for range 5000 {
		text := make([]rune, random.IntN(120))
		for at := range text {
			text[at] = alphabet[random.IntN(len(alphabet))]
		}
		first, second := Name(string(text), "11111111", false), Name(string(text), "22222222", true)
		if faults := slices.Concat(validation.IsDNS1123Subdomain(first), validation.IsDNS1123Subdomain(second), validation.IsValidLabelValue(Label(string(text)))); len(faults) > 0 || first == second {
			t.Fatalf("%q gives %s and %s: %v", string(text), first, second, faults)
		}
	}
	if long := strings.Repeat("a", 70); Name(long+"1", "11111111", false) == Name(long+"2", "22222222", false) {
		t.Error("long names collide")
	}
}

// The hash of a host is stored, so its facts are cut and not otherwise changed.
func TestFactIsCutToWhatAnEnrolmentTakes(t *testing.T) {
	serial := "a\x01" + strings.Repeat("x", maxLength)
	got := Read(fstest.MapFS{dmi + "product_serial": {Data: []byte(serial)}})["Product/SerialNumber"]
	if len(got) != maxLength || !strings.HasPrefix(string(got), serial[:10]) {
		t.Errorf("got %q", got)
	}
}
