module github.com/clew/clew/bench

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/clew/clew v0.0.0
)

replace github.com/clew/clew => ../
