package workbench

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
)

// generatorFields returns the form fields of some generator options, with the switches last.
func generatorFields(options []kind.Option) []field {
	fields, switches := []field{}, []field{}
	for _, option := range onPage(options) {
		f := fieldOf(option)
		f.Name = generatorKey(option)
		if f.Type == kind.SwitchType {
			switches = append(switches, f)
		} else {
			fields = append(fields, f)
		}
	}
	return append(fields, switches...)
}

// generatorKey returns the name of a generator option in JSON: minPath for --min-path.
func generatorKey(option kind.Option) string {
	parts := strings.Split(option.Name, "-")
	for i, part := range parts[1:] {
		parts[i+1] = strings.ToUpper(part[:1]) + part[1:]
	}
	return strings.Join(parts, "")
}

// generatorValues takes the generator options of every kind, since one form may serve them all.
// An empty value, or a number that is 0, leaves the choice to the generator.
func generatorValues(typed map[string]string) (kind.Values, error) {
	known, values := onPage(kinds.All().Declared(kind.Kind.GeneratorOptions)), kind.Values{}
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		i := slices.IndexFunc(known, func(option kind.Option) bool { return strings.EqualFold(generatorKey(option), key) })
		if i < 0 {
			return nil, badRequest("there is no generator option %q; the catalog lists them", key)
		}
		option, value := known[i], typed[key]
		if value == "" || option.Type == kind.NumberType && value == "0" {
			continue
		}
		if err := checkGeneratorValue(option, value); err != nil {
			return nil, err
		}
		values[option.Name] = []string{value}
	}
	return values, nil
}

func checkGeneratorValue(option kind.Option, value string) error {
	label := fieldOf(option).Label
	if n, _ := strconv.Atoi(value); option.Most > 0 && n > option.Most {
		return tooLarge("%s: the workbench's limit is %d; clew gen makes larger cases", label, option.Most)
	}
	switch err := option.Set(value); {
	case err == nil:
		return nil
	case option.Type == kind.TextType: // the page lets anything be typed there
		return fmt.Errorf("%s: %w", label, err)
	default:
		return badRequest("%s: %v", label, err)
	}
}
