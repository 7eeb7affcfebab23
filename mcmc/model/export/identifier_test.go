package export

// Identifier is what both programs call one of the model's parameters or derived quantities.
func (e Export) Identifier(name string) string { return e.plan.names.of[name] }
