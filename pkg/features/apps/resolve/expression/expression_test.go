package expression

import (
	"slices"
	"strings"
	"testing"
)

var store = Cluster{
	Name:        "store-17",
	Labels:      map[string]string{"region": "eu", "size": "3", "example.com/zone": "b", "empty": "", "debug": "true"},
	Annotations: map[string]string{"note": "a: ${ .Cluster.Name }\n", "large": strings.Repeat("x", 200<<10)},
	Claims:      map[string]string{"id.k8s.io": "9007199254740993"},
}

func evaluate(text string) (any, error) {
	template, err := Parse(text)
	if err != nil {
		return nil, err
	}
	return NewScope(store).Value(template)
}

var results = map[string]any{
	`${ .Cluster.Name }.example.com`:                  "store-17.example.com",
	`${ index .Cluster.Labels "example.com/zone" }`:   "b",
	`${ .Cluster.Annotations.note }`:                  "a: ${ .Cluster.Name }\n",
	`{{ .Release.Name }} $HOME {a} ${.Cluster.Name}}`: "{{ .Release.Name }} $HOME {a} store-17}",
	`echo $${HOME}`: "echo ${HOME}",
	`$${1}-${ .Cluster.Name }-${ "$" }${ "}" }`: "${1}-store-17-$}",

	`${ .Cluster.Labels.size }`:                    "3",
	`${ int .Cluster.Labels.size }`:                int64(3),
	`${ int .Cluster.Labels.size }Gi`:              "3Gi",
	`${ index .Cluster.Claims "id.k8s.io" | int }`: int64(9007199254740993),
	`${ float "0.5" }`:                             0.5,
	`${ bool .Cluster.Labels.debug }`:              true,
	`${ auto .Cluster.Labels.debug }`:              true,
	`${ auto "-3" }`:                               int64(-3),
	`${ auto "007" }`:                              "007",
	`${ mul .Cluster.Labels.size 2 | toString }`:   "6",
	`${ add (div 7 2) (sub (mod 7 2) 5) }`:         int64(-1),

	`${ .Cluster.Labels.tier | default "basic" }`:                                "basic",
	`${ index .Cluster.Labels "tier" | upper | default "basic" }`:                "basic",
	`${ default "basic" .Cluster.Labels.empty }`:                                 "basic",
	`${ .Cluster.Labels.region | default .Cluster.Labels.tier }`:                 "eu",
	`${ .Cluster.Labels.count | default 1 | int }`:                               int64(1),
	`${ hasKey .Cluster.Labels "empty" }`:                                        true,
	`${ and (hasKey .Cluster.Labels "tier") (eq .Cluster.Labels.tier "a") }`:     false,
	`${ or .Cluster.Labels.empty .Cluster.Labels.region .Cluster.Labels.tier }`:  "eu",
	`${ if eq .Cluster.Labels.region "us" "eu" }${ int 2 }${ else }none${ end }`: int64(2),
	`${ ternary "a" .Cluster.Labels.tier (gt (int .Cluster.Labels.size) 2) }`:    "a",
	`${ with .Cluster.Labels }${ .region }-${ $.Cluster.Name }${ end }`:          "eu-store-17",
	`${ $n := "a" }${ if not false }${ $n = "b" }${ $n := "c" }${ end }${ $n }`:  "b",

	`${ splitList "-" .Cluster.Name | last | int | printf "%04d" }`:            "0017",
	`${ .Cluster.Name | trimPrefix "st" | replace "-" "_" | upper | trunc 5 }`: "ORE_1",
	`${ trunc -2 "naïvé" }`:                        "vé",
	`${ sha256sum "a" | trunc 8 } ${ b64enc "a" }`: "ca978112 YQ==",
}

func TestResults(t *testing.T) {
	for text, want := range results {
		if got, err := evaluate(text); err != nil || got != want {
			t.Errorf("%s gives %#v and %v, want %#v", text, got, err, want)
		}
	}
}

func TestFaultsForAllClustersAreFoundByParsing(t *testing.T) {
	for want, texts := range map[string][]string{
		"write $${":         {`${HOME}`, `${1}`, `${VAR:-x}`, `${#list[@]}`, `${db.host}`, `${index}`, `${true}`, `${`, `${ env "HOME" }`, `${ now }`, `${ randAlpha 5 }`},
		"cannot use range":  {`${ range 1000000000 }${ end }`, `${ define "a" }${ end }`, `${ define "value" }a${ end }`, `${ template "value" }`},
		"use .Cluster.Name": {`${ .ClusterName }`, `${ .Cluster.Lables.a | default "b" }`, `${ if false }${ .Values.a }${ end }`},
	} {
		for _, text := range texts {
			if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s gives %v, want %q", text, err, want)
			}
		}
	}
}

func TestFaultsOfOneCluster(t *testing.T) {
	for want, texts := range map[string][]string{
		`no label "tier"`: {
			`${ .Cluster.Labels.tier }`, `${ index .Cluster.Labels "tier" }`, `${ if .Cluster.Labels.tier }a${ end }`,
			`${ printf "%s" .Cluster.Labels.tier }`, `${ not .Cluster.Labels.tier }`, `${ ne .Cluster.Labels.tier "a" }`,
			`${ or .Cluster.Labels.tier "a" }`, `${ and .Cluster.Labels.tier "a" }`, `${ ternary 1 2 (bool .Cluster.Labels.tier) }`,
		},
		"whole map":         {`${ .Cluster.Labels }`, `${ . }`, `${ toString .Cluster }`, `${ splitList "-" "a-b" }`},
		"is not":            {`${ int "1.5" }`, `${ float "NaN" }`, `${ bool "maybe" }`, `${ ternary 1 2 "false" }`},
		"one type":          {`${ gt .Cluster.Labels.size 2 }`},
		"wrong":             {`${ upper 1 }`, `${ trunc 1 }`, `${ default "a" }`},
		"by zero":           {`${ mod 1 0 }`},
		"64 bits":           {`${ add 9223372036854775807 1 }`},
		"no such entry":     {`${ index (splitList "-" "a") 1 }`},
		"does not fit its":  {`${ printf "%d" .Cluster.Name }`},
		"can be at most 99": {`${ printf "%999999s" "a" }`, `${ printf "%*s" 999999 "a" }`},
		"which is the limit": {
			`${ $a := "aa" }` + strings.Repeat(`${ $a = printf "%s%s" $a $a }`, 60),
			`${ replace "" .Cluster.Annotations.large .Cluster.Annotations.large }`,
			`${ printf "` + strings.Repeat("%[1]s", 10000) + `" .Cluster.Annotations.large }`,
			strings.Repeat(`${ .Cluster.Annotations.large }`, 6),
			strings.Repeat(`${ if sha256sum .Cluster.Annotations.large }${ end }`, 6),
			strings.Repeat(`${ "" }`, 40000),
		},
	} {
		for _, text := range texts {
			if _, err := evaluate(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.80s gives %v, want %q", text, err, want)
			}
		}
	}
}

func TestShapes(t *testing.T) {
	template, err := Parse(`a/${ $r := .Cluster.Labels.region }${ if eq $r "eu" }west/${ $r }${ else }rest${ end }.yaml`)
	if err != nil {
		t.Fatal(err)
	}
	if shapes, err := template.Shapes(); err != nil || !slices.Equal(shapes, []string{"a/west/" + Wildcard + ".yaml", "a/rest.yaml"}) {
		t.Errorf("got %q and %v", shapes, err)
	}
}

func FuzzExpressions(f *testing.F) {
	for text := range results {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if value, err := evaluate(text); err == nil && (!isScalar(value) || sizeOf(value) > len(text)+maxCost) {
			t.Errorf("the result is a %T of %d bytes", value, sizeOf(value))
		}
		if escaped, err := evaluate(strings.ReplaceAll(text, opening, escape)); err != nil || escaped != text {
			t.Errorf("the escaped text gives %q and %v", escaped, err)
		}
	})
}
