package main

import (
	"log"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle returns a script or a style sheet together with all that it imports.
func bundle(entry string) string {
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{entry},
		Bundle:           true,
		MinifyWhitespace: true,
		MinifySyntax:     true,
		Loader:           map[string]api.Loader{".svg": api.LoaderDataURL},
		// Pyodide has code for Node.js too, which never runs here.
		External: []string{"node:*", "ws"},
		Define:   map[string]string{"import.meta.url": `""`},
		LogLevel: api.LogLevelWarning,
	})
	if len(result.Errors) > 0 {
		log.Fatalf("cannot bundle %s", entry)
	}
	return string(result.OutputFiles[0].Contents)
}
