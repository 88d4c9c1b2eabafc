package judge

// Ending returns the usual ending of a source file in l, such as ".py".
func (l Language) Ending() string { return l.endings[0] }
