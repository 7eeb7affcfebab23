package setting

import (
	"slices"
)

// A Variant is one option of a choice, with settings of its own and whatever else the lab needs of it.
type Variant[T any] struct {
	Name, Label string
	Settings    []Setting
	Of          T
}

// Variants are all the options of a choice, in order.
type Variants[T any] []Variant[T]

// Declare gives the choice, whose first option is its default, and then each option's settings.
func (list Variants[T]) Declare(choice Setting) []Setting {
	var options Choice
	var own []Setting
	for _, v := range list {
		options = append(options, Option{Value: v.Name, Label: v.Label})
		own = append(own, When(choice.Key, v.Name, v.Settings...)...)
	}
	choice.Kind, choice.Default = options, list[0].Name
	return append([]Setting{choice}, own...)
}

// Named finds the option that a valid choice names.
func (list Variants[T]) Named(name string) Variant[T] {
	return list[slices.IndexFunc(list, func(v Variant[T]) bool { return v.Name == name })]
}

// Keys lists the variant's settings that have a role, or with "" all of them.
func (v Variant[T]) Keys(role string) (keys []string) {
	for _, s := range v.Settings {
		if role == "" || s.Role == role {
			keys = append(keys, s.Key)
		}
	}
	return keys
}

// Plain is a setting with nothing special about it.
func Plain(role, key, label string, kind Kind, byDefault string) Setting {
	return Setting{Role: role, Key: key, Label: label, Kind: kind, Default: byDefault}
}
