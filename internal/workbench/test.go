package workbench

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
)

// The page runs a learner's program, and the tester of clew judge does all the rest.
// The tester works in a goroutine, and waits there whenever it wants a run:
//
//	page                    tester
//	{id, kind, seed}   →    begins
//	                   ←    {job}: an input to run
//	{id, run}          →    goes on
//	                   ←    {job}, and so on, or at last {report}

// maxTests is how many tests are kept. One more ends the oldest, so a page that has gone needs no goodbye.
const maxTests = 32

type testRequest struct {
	// ID is chosen by the page, and is the same in all requests of one test.
	ID   string   `json:"id"`
	Kind string   `json:"kind"`
	Seed *uint64  `json:"seed,string"`
	Run  *testRun `json:"run"`
}

// A testRun is what the program did with a job.
type testRun struct {
	Job          int     `json:"job"`
	Verdict      string  `json:"verdict"` // ok, crash, time-out or flood
	Status       string  `json:"status"`
	Stdout       []byte  `json:"stdout"`
	Stderr       string  `json:"stderr"`
	Milliseconds float64 `json:"milliseconds"`
}

// A testStep has a job or the report.
type testStep struct {
	Seed   uint64      `json:"seed,string"`
	Job    *testJob    `json:"job,omitempty"`
	Report *testReport `json:"report,omitempty"`
	err    error
}

type testJob struct {
	Number       int    `json:"number"`
	Input        string `json:"input"`
	Milliseconds int64  `json:"milliseconds"`
	MaxOutput    int    `json:"maxOutput"`
	Stage        string `json:"stage"`
	Done         int    `json:"done"`
	Total        int    `json:"total"`
}

// tests are those in progress, the oldest first.
type tests struct {
	mu  sync.Mutex
	all []*test
}

type test struct {
	id    string
	stop  context.CancelFunc
	steps chan testStep   // from the tester
	runs  chan tester.Run // to it

	mu   sync.Mutex
	step *testStep // the latest, or nil while the tester works on the next
}

// advance returns the next step of a test. A request that is repeated gets the same one.
func (ts *tests) advance(ctx context.Context, r testRequest) (testStep, error) {
	t, err := ts.find(r)
	if err != nil {
		return testStep{}, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if r.Run != nil && t.step != nil && t.step.Job != nil && t.step.Job.Number == r.Run.Job {
		run, err := r.Run.forTester(t.step.Job.MaxOutput)
		if err != nil {
			return testStep{}, err
		}
		t.step = nil
		t.runs <- run
	}
	if t.step == nil {
		select {
		case step := <-t.steps:
			t.step = &step
		case <-ctx.Done():
			return testStep{}, ctx.Err()
		}
	}
	return *t.step, t.step.err
}

// find returns the test of a request, which it starts if need be.
func (ts *tests) find(r testRequest) (*test, error) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if i := slices.IndexFunc(ts.all, func(t *test) bool { return t.id == r.ID }); i >= 0 {
		return ts.all[i], nil
	}
	if r.Run != nil {
		return nil, errors.New("the test was interrupted; please start it again")
	}
	k, err := exerciseNamed(r.Kind)
	if err != nil {
		return nil, err
	}
	seed := kind.NewSeed()
	if r.Seed != nil {
		seed = *r.Seed
	}
	if len(ts.all) == maxTests {
		ts.all[0].stop()
		ts.all = slices.Delete(ts.all, 0, 1)
	}
	ctx, stop := context.WithCancel(context.Background())
	// Once stopped, the tester may leave a job that nobody takes, and then its error.
	t := &test{id: r.ID, stop: stop, steps: make(chan testStep, 2), runs: make(chan tester.Run, 1)}
	ts.all = append(ts.all, t)
	go t.work(ctx, k, seed)
	return t, nil
}

// work does what clew judge does when it is given only a seed.
func (t *test) work(ctx context.Context, k kind.Judged, seed uint64) {
	progress, jobs := tester.Progress{Stage: "judging", Total: tester.DefaultRuns}, 0
	judge := tester.Tester{Cases: tester.Cases{Kind: k}, Timeout: tester.DefaultTimeout, Jobs: 1}
	judge.Progress = func(p tester.Progress) { progress = p }
	judge.Program = func(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error) {
		jobs++
		job := testJob{jobs, string(input), limits.Time.Milliseconds(), limits.Output, progress.Stage, progress.Done, progress.Total}
		t.steps <- testStep{Seed: seed, Job: &job}
		select {
		case run := <-t.runs:
			return run, nil
		case <-ctx.Done():
			return tester.Run{}, ctx.Err()
		}
	}
	last := testStep{Seed: seed}
	report, err := judge.Test(ctx, tester.Plan{Seed: seed, Runs: tester.DefaultRuns})
	if err == nil {
		last.Report, err = newTestReport(ctx, report.Sentences(), report.Failure)
	}
	last.err = err
	t.steps <- last
}

func (r testRun) forTester(maxOutput int) (tester.Run, error) {
	const maxStderr = 1 << 17
	verdict, known := map[string]tester.Verdict{"ok": tester.Right, "crash": tester.Crash, "time-out": tester.Timeout, "flood": tester.Flood}[r.Verdict]
	switch {
	case !known:
		return tester.Run{}, badRequest("unknown verdict %q; expected ok, crash, time-out or flood", r.Verdict)
	case len(r.Stdout) > maxOutput:
		return tester.Run{}, tooLarge("the output is past this job's limit of %d bytes", maxOutput)
	}
	run := tester.Run{Verdict: verdict, Stdout: r.Stdout, Stderr: []byte(r.Stderr[:min(len(r.Stderr), maxStderr)])}
	run.Took = time.Duration(r.Milliseconds * float64(time.Millisecond))
	if verdict == tester.Crash {
		run.Status = r.Status
	}
	return run, nil
}
