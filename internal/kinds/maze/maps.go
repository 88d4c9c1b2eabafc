package maze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A scenarioMap is a map that queries are asked of.
type scenarioMap struct {
	*mazefile.Maze
	name     string // for messages
	written  string // as the scenario names it
	searcher *search.Searcher
	index    *search.Index // with --prepare
}

// size is what a map counts for in a mapCache. Even a tiny one has a searcher, and an index takes as much as several.
func (m *scenarioMap) size() int {
	size := max(m.Grid.Width()*m.Grid.Height(), 1<<12)
	if m.index != nil {
		size *= 4
	}
	return size
}

// A mapCache loads the maps of a scenario, and keeps some for the queries to come.
type mapCache struct {
	in       input
	loaded   map[string]*scenarioMap // by the name in the scenario
	cells    int
	warned   map[text.Warning]bool
	prepared map[string]bool // ever, by the name in the scenario
	limit    int             // of the cells
}

// maxCachedCells bounds the maps that are kept beside the last two.
const maxCachedCells = 1 << 24

func newMapCache(in input) *mapCache {
	return &mapCache{in: in, loaded: map[string]*scenarioMap{}, warned: map[text.Warning]bool{}, prepared: map[string]bool{}, limit: maxCachedCells}
}

// get returns the map that a query names. The one before it stays at hand.
func (c *mapCache) get(written string, before *scenarioMap) (*scenarioMap, error) {
	if c.in.mapFile != "" {
		written = ""
	}
	if m := c.loaded[written]; m != nil {
		return m, nil
	}
	// Any may go: always to drop the oldest would reload every map of a long cycle.
	for name, m := range c.loaded {
		if c.cells > c.limit && m != before {
			c.cells -= m.size()
			delete(c.loaded, name)
		}
	}
	m, err := c.load(strings.ReplaceAll(written, `\`, "/"))
	if err != nil {
		return nil, err
	}
	m.written, c.loaded[written], c.cells = written, m, c.cells+m.size()
	return m, nil
}

// prepare gives a map its index, if the user asked for that. One that was dropped and
// has been loaded again goes without, or a cycle of maps would be prepared without end.
func (c *mapCache) prepare(ctx context.Context, m *scenarioMap) (err error) {
	if !c.in.prepare || c.prepared[m.written] {
		return nil
	}
	c.prepared[m.written] = true
	var progress func(float64)
	if c.in.OnProgress != nil {
		var end func()
		progress, end = c.in.OnProgress("preparing " + m.name)
		defer end()
	}
	c.cells -= m.size()
	m.index, err = m.searcher.Prepare(ctx, progress)
	c.cells += m.size()
	return err
}

func (c *mapCache) load(written string) (*scenarioMap, error) {
	name := cmp.Or(c.in.mapFile, path.Base(written))
	if c.in.Open == nil {
		return nil, fmt.Errorf("a scenario needs its map, %s, and no file can be opened here", name)
	}
	f, err := c.open(written)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // it was only read
	m, err := mazefile.Read(context.Background(), f, c.in.file)
	if err != nil {
		return nil, fmt.Errorf("in the map %s: %w", name, c.in.withRemedy(err))
	}
	for _, w := range m.Warnings {
		w = text.Warningf(0, 0, "in the map %s: %v", name, c.in.remedy(w.Cause).For(text.Error(w)))
		if !c.warned[w] {
			c.warned[w] = true
			c.in.Warn(w)
		}
	}
	if err := c.in.setRules(m); err != nil {
		return nil, err
	}
	return &scenarioMap{Maze: m, name: name, searcher: newSearcher(m)}, nil
}

// open opens the map in the first of its places that has it.
func (c *mapCache) open(written string) (io.ReadCloser, error) {
	places := []string{c.in.mapFile}
	if c.in.mapFile == "" {
		places = mapPlaces(c.in.Name, filepath.FromSlash(written))
	}
	var err error
	for _, place := range places {
		var f io.ReadCloser
		f, err = c.in.Open(place)
		if err == nil {
			return f, nil
		}
		pathErr, ok := errors.AsType[*fs.PathError](err)
		switch {
		case !ok:
			return nil, err
		case c.in.mapFile != "" || errors.Is(err, fs.ErrPermission):
			return nil, fmt.Errorf("cannot open the map %s: %w", place, pathErr.Err)
		}
		err = pathErr.Err
	}
	where := "beside the scenario"
	if written != path.Base(written) {
		where += " or at " + written
	}
	return nil, fmt.Errorf("cannot open the map %s, which should be %s: %w; name it with --map FILE", path.Base(written), where, err)
}

// mapPlaces returns where a map is looked for: beside the scenario, and then under its
// written path. Published files write that from the top of their collection, as in
// maps/dao/arena.map for scenarios/dao/arena.map.scen, so it is tried from the
// scenario's folder, from the current one, and from each folder above the scenario's.
func mapPlaces(scenario, written string) []string {
	folder := filepath.Dir(scenario)
	places := []string{filepath.Join(folder, filepath.Base(written))}
	switch {
	case written == filepath.Base(written):
		return places
	case filepath.IsAbs(written):
		return append(places, written)
	}
	places = append(places, filepath.Join(folder, written), written)
	if folder, err := filepath.Abs(folder); err == nil {
		for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			places = append(places, filepath.Join(filepath.Dir(folder), written))
		}
	}
	return slices.Compact(places)
}
