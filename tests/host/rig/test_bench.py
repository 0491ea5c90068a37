import json
import os
import select
import signal
import subprocess
import sys
import threading

import pytest
from lxml import html

from benchmarks.faulty_cable import FaultyCable
from needle_hw.link.frames import Kind
from needle_hw.link.locks import key_for_port
from tests.host.link.support import FAN, LAMP, case, dictate, is_kind, later, once, right, run
from tests.host.suite.support import read_junit

EMULATED = {"board": "native", "emulated": True}


def behind_cable(bench, name, holds):
    entry = bench.board(name, holds)
    cable = bench.enter_context(FaultyCable(entry["port"], bench.folder / f"{name}.tty"))
    return {**entry, "port": cable.port}, cable


def test_a_board_that_has_the_image_is_preferred_and_never_flashed(bench):
    boards = [bench.board("one", "b"), bench.board("two", "a")]
    result = bench.run(boards, [bench.job("a"), bench.job("b"), bench.job("a")])
    assert result.placed == {"a": ["two"], "b": ["one"], "a-2": ["two"]}
    assert (result.status, bench.flashed()) == ("passed", [])


def test_then_an_empty_board(bench):
    result = bench.run([bench.board("full", "old"), {**EMULATED, "name": "empty"}], [bench.job("a")])
    assert (result.status, result.placed) == ("passed", {"a": ["empty"]})


def test_then_the_least_recently_used_also_across_runs(bench):
    boards = [bench.board("one", "old"), bench.board("two", "old")]
    for environment in "abacb":
        assert bench.run(boards, [bench.job(environment)]).status == "passed"
    assert bench.flashed() == ["one a", "two b", "two c", "one b"]


def test_jobs_that_share_an_image_share_its_flash_and_flashes_never_overlap(bench):
    boards = [bench.board(name, "old") for name in ("one", "two", "three")]
    result = bench.run(boards, [bench.job(environment) for environment in "abcdabcd"])
    assert (result.status, result.set_aside) == ("passed", {})
    assert sorted(line.split()[1] for line in bench.flashed()) == list("abcd")


def test_boards_work_at_the_same_time(bench):
    meeting = threading.Barrier(2, timeout=20)
    boards = []
    for name, holds in (("one", "a"), ("two", "b")):
        entry, cable = behind_cable(bench, name, holds)
        cable.to_board = once(Kind.ASK, lambda frame: [frame][: meeting.wait() + 1])
        boards.append(entry)
    assert bench.run(boards, [bench.job("a"), bench.job("b")]).status == "passed"
    assert not meeting.broken


def test_a_board_is_found_by_its_id_and_another_on_its_port_is_left_alone(bench, monkeypatch):
    entry, stranger = bench.board("mine", "old"), bench.board("stranger", "old", unique_id="0123")
    monkeypatch.setenv("NEEDLE_HW_PORTS", entry.pop("port"))
    result = bench.run([stranger, {**entry, "unique_id": bench.emulators["mine"].unique_id.upper()}], [bench.job("a")])
    assert (result.status, bench.flashed()) == ("passed", ["mine a"])
    assert "not 0123" in result.set_aside["stranger"]


@pytest.mark.parametrize(
    "flash, message",
    [
        ("true", "runs build old, and should run a"),
        ("sh -c 'echo no probe; exit 4'", "status 4. no probe"),
        ("./absent", "cannot run ./absent"),
        ("sleep 30", "did not finish within 2 s"),
    ],
)
def test_a_flash_that_did_not_take_moves_the_job_on(bench, flash, message):
    boards = [bench.board("bad", "old", flash=flash), bench.board("good", "old")]
    result = bench.run(boards, [bench.job("a")], wait_s=2, command_timeout_s=2)
    assert (result.status, result.placed["a"][-1]) == ("passed", "good")
    assert message in result.set_aside["bad"]


def test_a_board_that_dies_is_set_aside_and_its_job_carries_on_where_it_stopped(bench):
    entry, cable = behind_cable(bench, "dying", "a")
    cable.to_board = once(Kind.ASK, lambda _: cable.unplug(), skip=2)
    spare, counting = behind_cable(bench, "spare", "old")
    counting.to_board = asked = once(Kind.ASK, lambda frame: [frame])
    result = bench.run([entry, spare], [bench.job("a", right(5))], wait_s=2)
    assert (result.status, result.placed, list(result.set_aside)) == ("passed", {"a": ["dying", "spare"]}, ["dying"])
    assert (bench.report("a")["passed"], asked.seen) == (5, 3)


def test_with_every_board_dead_it_could_not_run(bench):
    rig = bench.write([{"port": str(bench.folder / "gone"), "board": "native"}], [bench.job("a")], wait_s=0.2)
    result = run("rig", "run", rig, "--out", bench.folder / "out")
    assert result.exit_code == 3 and "No board is left" in result.stdout
    junit = read_junit((bench.folder / "out/junit.xml").read_text())
    assert (junit.get("failures"), junit.get("errors")) == ("0", "4")


def test_an_image_that_cannot_boot_does_not_take_the_whole_bench(bench):
    bench.script("brick.image", "#!/bin/sh\nexec sleep 60\n")
    boards = [bench.board(name, "old") for name in ("one", "two", "three")]
    result = bench.run(boards, [bench.job("brick")], wait_s=1.5)
    assert (result.status, len(result.set_aside)) == ("could_not_run", 2)
    assert "2 boards died with its image" in result.reasons["brick"]


def test_a_wedged_board_gets_its_own_power_cycle_command(bench):
    entry = bench.board("one", "a")
    pid = bench.emulators["one"].pid
    os.kill(pid, signal.SIGSTOP)
    result = bench.run([{**entry, "power_cycle": f"sh -c 'kill -CONT {pid}'"}], [bench.job("a")], wait_s=3)
    assert (result.status, result.flashes) == ("passed", 0)


def test_work_whose_time_has_passed_is_skipped_and_costs_no_flash(bench):
    slow = bench.job("slow", [case("dawdle")] * 4)
    jobs = [bench.job("past", start_by=0), slow, bench.job("queued", start_by=3), bench.job("a", start_by=600)]
    result = bench.run([bench.board("one", "slow")], jobs)
    assert bench.flashed() == ["one a"]
    assert "skipped" in result.reasons["past"] and "skipped" in result.reasons["queued"]
    assert [bench.report(name)["status"] for name in ("past", "a")] == ["could_not_run", "passed"]


@pytest.mark.parametrize("by", ["port", "id"])
def test_a_lock_holds_across_processes_and_dies_with_its_holder(bench, by):
    entry = bench.board("one", "old")
    key = key_for_port(entry["port"]) if by == "port" else bench.emulators["one"].unique_id
    holder = f"from needle_hw.link.locks import *\nwith board_lock({key!r}): print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", holder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        result = bench.run([entry], [bench.job("a")], lock_wait_s=0.1)
        assert "held its lock" in result.set_aside["one"] and bench.flashed() == []
        later(0.7, other.kill)
        assert bench.run([entry], [bench.job("a")]).status == "passed"


def test_the_command_leaves_every_report_and_compares_with_an_earlier_run(bench):
    shaky = [*right(20), case(dictate([LAMP], 0.5, "shaky"), [LAMP])]
    jobs = [bench.job("a", shaky), bench.job("b")]
    first, second = bench.folder / "first", bench.folder / "second"
    assert run("rig", "run", bench.write([EMULATED], jobs), "--out", first).exit_code == 0
    assert json.loads((first / "rig.json").read_text())["flashes"] == 2
    assert read_junit((first / "junit.xml").read_text()).xpath("*/@name") == ["a.acceptance", "b.acceptance"]
    assert len(html.parse(first / "index.html").xpath("//article")) == 2
    assert "shaky" in (first / "logs/a.native.log").read_text()

    jobs[0]["min_confidence"] = 0.6
    result = run("rig", "run", bench.write([EMULATED], [*jobs, bench.job("c")]), "--out", second, "--baseline", first)
    assert (
        result.exit_code == 1 and 'shaky" passed before' in result.stdout and "compared with nothing" in result.stdout
    )


def test_a_job_that_could_not_run_last_time_does_not_stop_the_next_run(bench):
    bench.run([EMULATED], [bench.job("a"), bench.job("b", start_by=0)])
    stored = (bench.folder / "out").rename(bench.folder / "stored")
    rig = bench.write([EMULATED], [bench.job("a"), bench.job("b")])
    assert run("rig", "run", rig, "--out", bench.folder / "out", "--baseline", stored).exit_code == 0
    assert bench.report("a")["baseline"]["compared"] == 3
    assert "compared with nothing" in bench.report("b")["warnings"][-1]


def test_a_kill_at_any_moment_would_leave_the_results_so_far_and_nothing_green(bench, monkeypatch):
    monkeypatch.setattr("needle_hw.suite.report_files._CHECKPOINT_SECONDS", 0)
    entry, cable = behind_cable(bench, "one", "a")
    jobs, found = [bench.job("a"), bench.job("a", name="later")], []
    assert bench.run([entry], jobs).status == "passed"

    def look(frame):
        if is_kind(frame, Kind.ASK):
            summary = json.loads((bench.folder / "out/rig.json").read_text())
            errors = read_junit((bench.folder / "out/junit.xml").read_text()).get("errors")
            found.append((summary["status"], errors, bench.report("a")["passed"], bench.report("later")["passed"]))
        return [frame]

    cable.to_board = look
    assert bench.run([entry], jobs).status == "passed"
    moments = {("could_not_run", "8", 0, 0), ("could_not_run", "8", 1, 0), ("could_not_run", "4", 3, 0)}
    assert moments <= set(found) and {status for status, *_ in found} == {"could_not_run"}


def test_a_failure_outranks_a_job_that_could_not_run(bench):
    jobs = [bench.job("a", [case(dictate([FAN]))]), bench.job("b", start_by=0)]
    assert bench.run([EMULATED], jobs).status == "failed"


def test_ctrl_c_keeps_the_results_so_far(bench):
    entry, cable = behind_cable(bench, "one", "a")
    interrupt = threading.main_thread().ident, signal.SIGUSR1
    cable.to_board = once(Kind.ASK, lambda frame: signal.pthread_kill(*interrupt) or [frame], skip=2)
    bench.callback(signal.signal, signal.SIGUSR1, signal.signal(signal.SIGUSR1, signal.default_int_handler))
    result = bench.run([entry], [bench.job("a", [*right(2), *[case("dawdle")] * 30]), bench.job("b")])
    assert (result.status, bench.report("a")["passed"], bench.flashed()) == ("could_not_run", 2, [])
    assert "interrupted" in result.reasons["b"]


def night(bench, number, jobs, *options):
    baseline = ["--baseline", bench.folder / f"night{number - 1}"] if number else []
    return run(
        "rig", "run", bench.write([EMULATED], jobs), "--out", bench.folder / f"night{number}", *baseline, *options
    )


def test_a_job_is_matched_by_what_it_runs_and_one_that_vanished_is_named(bench):
    shaky = [*right(20), case(dictate([LAMP], 0.5), [LAMP])]
    lax, strict = bench.job("a", shaky), bench.job("a", min_confidence=0.6)
    (bench.folder / "a/environment.toml").write_text("version = 1\n[runtime]\nmin_confidence = 0.4\n")  # The board's.
    assert night(bench, 0, [lax, strict]).exit_code == 0
    assert night(bench, 1, [strict, lax]).exit_code == 0
    result = night(bench, 2, [lax])
    assert result.exit_code == 0 and "job a (a: acceptance) is gone" in result.stdout


def test_a_regression_outlasts_a_night_on_which_its_job_could_not_run(bench):
    job = bench.job("a", [*right(20), case(dictate([LAMP], 0.5), [LAMP])])
    broken = job | {"min_confidence": 0.6}
    nights = [(job,), (broken | {"start_by": 0},), (broken,), (broken,), (broken, "--accept"), (broken,)]
    codes = [night(bench, number, [one], *options).exit_code for number, (one, *options) in enumerate(nights)]
    assert codes == [0, 3, 1, 1, 0, 0]


def test_the_folder_loses_an_earlier_runs_results_and_nobody_elses_files(bench):
    out = bench.folder / "out"
    bench.run([EMULATED], [bench.job("a"), bench.job("b")])
    (out / "jobs/notes.json").write_text("{}")
    bench.run([EMULATED], [bench.job("a")])
    assert sorted(path.name for path in out.glob("*/*")) == ["a.json", "a.native.log", "notes.json"]
    (out / "index.html").write_text("<h1>Our site</h1>")
    result = run("rig", "run", bench.folder / "rig.toml", "--out", out)
    assert (result.exit_code, (out / "index.html").read_text()) == (2, "<h1>Our site</h1>")


@pytest.mark.parametrize("ending", ["time-out", "interruption"])
def test_a_command_that_is_cut_short_leaves_no_child(bench, ending):
    bench.callback(signal.signal, signal.SIGUSR1, signal.signal(signal.SIGUSR1, signal.default_int_handler))
    interrupt = f"kill -USR1 {os.getpid()}" if ending == "interruption" else ""
    os.mkfifo(held := bench.folder / "held")
    reader = bench.enter_context(os.fdopen(os.open(held, os.O_RDONLY | os.O_NONBLOCK), "rb"))
    bench.script("slow", f"#!/bin/sh\nexec >held\nsleep 100 &\necho started\n{interrupt}\nwait\n")
    bench.run([bench.board("one", "old", flash="./slow")], [bench.job("a")], command_timeout_s=600 if interrupt else 1)
    poller = select.poll()
    poller.register(reader, select.POLLHUP)
    assert poller.poll(10_000) and reader.read() == b"started\n"  # The pipe closes when its last writer is gone.
