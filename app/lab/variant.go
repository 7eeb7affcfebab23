package lab

import (
	"slices"

	"bayeslab/app/setting"
)

// A variant is one option of a choice, with settings of its own and whatever else the lab needs of it.
type variant[T any] struct {
	name, label string
	settings    []setting.Setting
	of          T
}

type variants[T any] []variant[T]

// declare gives the choice, whose first option is its default, and then each option's settings.
func (list variants[T]) declare(choice setting.Setting) []setting.Setting {
	var options setting.Choice
	var own []setting.Setting
	for _, v := range list {
		options, own = append(options, setting.Option{Value: v.name, Label: v.label}), append(own, setting.When(choice.Key, v.name, v.settings...)...)
	}
	choice.Kind, choice.Default = options, list[0].name
	return append([]setting.Setting{choice}, own...)
}

func (list variants[T]) named(name string) variant[T] {
	return list[slices.IndexFunc(list, func(v variant[T]) bool { return v.name == name })]
}

// keys lists the variant's settings that have a role, or with "" all of them.
func (v variant[T]) keys(role string) (keys []string) {
	for _, s := range v.settings {
		if role == "" || s.Role == role {
			keys = append(keys, s.Key)
		}
	}
	return keys
}

// stored lists the variant's keys that are in links.
func (v variant[T]) stored() (keys []string) {
	for _, s := range v.settings {
		if !s.Derived && !s.Place {
			keys = append(keys, s.Key)
		}
	}
	return keys
}

// declared is a setting with nothing special about it.
func declared(role, key, label string, kind setting.Kind, byDefault string) setting.Setting {
	return setting.Setting{Role: role, Key: key, Label: label, Kind: kind, Default: byDefault}
}
