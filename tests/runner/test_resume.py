import signal
from pathlib import Path

import psutil
import pytest
from building import make_mlp, make_sample, tensor
from support import QUICK, QUICK_FLAGS, alive, graphnet, start, until

from graphnet_core import Observer, Settings, UsageError, read_records, run

RESULTS = Path("out/results.jsonl")


@pytest.fixture
def graphs(tmp_path):
    for number in range(3):
        make_mlp(tmp_path / "graphs" / str(number))
    return "graphs"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_a_stopped_run_resumes_with_one_record_for_each_job(graphs, ending):
    waiting = "import os, time\nwhile not os.path.exists('go'):\n    time.sleep(0.02)\nreturn (x + 1,)"
    make_sample("graphs/2", waiting, tensor("x", 4))
    arguments = ("run", graphs, "-c", "eager", *QUICK_FLAGS, "--out", "out")
    manager = start(*arguments)
    until(lambda: RESULTS.exists() and RESULTS.stat().st_size)
    manager.send_signal(ending)
    assert ("--resume" in manager.communicate()[1]) == (ending == signal.SIGINT)
    before = RESULTS.read_text()
    assert before.count("\n") < 3
    RESULTS.write_text(before + before[:50])
    with pytest.raises(UsageError, match="cut off"):
        read_records("out")
    Path("go").touch()
    graphnet(*arguments, "--resume")
    assert RESULTS.read_text().startswith(before)
    assert [record.sample for record in read_records("out")] == list("012")


@pytest.mark.worker
def test_a_full_disk_is_a_message_and_the_run_resumes(graphs):
    class FillsTheDisk(Observer):
        def finished(self, record):
            RESULTS.rename("kept")
            RESULTS.symlink_to("/dev/full")

    with pytest.raises(UsageError, match=r"No space left.*--resume"):
        run(graphs, "eager", Settings(**QUICK), out="out", observer=FillsTheDisk())
    Path("kept").replace(RESULTS)
    assert len(run(graphs, "eager", Settings(**QUICK), out="out", resume=True).records) == len(read_records("out")) == 3


@pytest.mark.worker
def test_resuming_names_what_changed_and_touches_nothing(graphs):
    run(graphs, "eager", Settings(**QUICK), out="out")
    before = RESULTS.read_bytes()
    make_mlp("graphs/1", rows=3)
    make_mlp("graphs/new")
    plan = Path("out/run.json")
    plan.write_text(plan.read_text().replace('"numpy": "', '"numpy": "0.'))
    with pytest.raises(UsageError) as refusal:
        run(graphs, "eager", Settings(**QUICK, seed=4), out="out", resume=True)
    for words in (
        "seed was 0, and is now 4",
        "samples 1 was edited",
        "samples new was added",
        "numpy was 0.",
    ):
        assert words in str(refusal.value)
    assert RESULTS.read_bytes() == before


@pytest.mark.worker
def test_failures_run_again_only_on_request(mlp):
    make_sample("flaky", "open('there').close()\nreturn (x + 1,)", tensor("x", 4))

    def statuses(**flags):
        return [
            r.status for r in run(["flaky", mlp], "eager", Settings(**QUICK), out="out", resume=True, **flags).records
        ]

    assert statuses() == ["bad_sample", "untimed"]
    good = read_records("out")[1]
    Path("there").touch()
    assert statuses() == ["bad_sample", "untimed"]
    assert statuses(retry_failed=True) == ["untimed", "untimed"]
    assert read_records("out")[0] == good and len(read_records("out")) == 2


@pytest.mark.worker
def test_a_run_passes_only_once_every_job_is_judged(mlp):
    large = make_sample("large", "return (x.tanh(),)", tensor("x", 1000, 1000))

    def attempt(paths, limit, **flags):
        return run(paths, "eager", Settings(**QUICK, memory_limit=limit), **flags)

    assert attempt(large, 420_000_000).exit_code == 3
    assert attempt([large, mlp], 420_000_000, out="out").exit_code == 4
    again = attempt([large, mlp], 4_000_000_000, out="out", resume=True, retry_failed=True)
    assert ([record.status for record in again.records], again.exit_code) == (["untimed", "untimed"], 0)


@pytest.mark.parametrize("victim", ["manager", "parent"])
@pytest.mark.process
@pytest.mark.usefixtures("warm_command")
def test_nothing_outlives_a_killed_manager_and_no_second_run_gets_in(site, mlp, victim):
    arguments = ("run", mlp, "-c", "faulty", "--option", "fault=spawns", *QUICK_FLAGS, "--out", "out")
    manager = start(*arguments)
    until(Path("spawned").exists)
    *pids, scratch = Path("spawned").read_text().split()
    processes = [psutil.Process(int(pid)) for pid in pids]
    assert "another run is writing here" in graphnet(*arguments, "--resume", code=2).stderr
    (manager if victim == "manager" else processes[0]).kill()
    manager.communicate()

    until(lambda: not any(map(alive, processes)))
    assert not Path(scratch).exists()


@pytest.mark.worker
def test_no_state_passes_from_one_sample_to_the_next():
    body = "import os\nprint(os.getpid())\nassert vars(torch).setdefault('mark', {0!r}) == {0!r}\nreturn (x + 1,)"
    result = run([make_sample(n, body.format(n), tensor("x", 4)) for n in "ab"], "eager", Settings(**QUICK))
    assert [record.status for record in result.records] == ["untimed", "untimed"]
    first, second = (int((result.folder / r.log).read_text().splitlines()[0]) for r in result.records)
    assert first != second


@pytest.mark.skipif(psutil.cpu_count(logical=False) < 2, reason="one core")
@pytest.mark.worker
def test_jobs_side_by_side_have_cores_of_their_own():
    body = "import os, time\ntime.sleep(0.02)\nprint('cores', os.sched_getaffinity(0))\nreturn (x + 1,)"
    result = run([make_sample(n, body, tensor("x", 4)) for n in "ab"], "eager", Settings(**QUICK), jobs=2)
    first, second = ((result.folder / r.log).read_text().splitlines()[0] for r in result.records)
    assert first != second and "," not in first + second
