import json
import signal
import subprocess
import sys

import pytest
from runner.toys import Squares, disk_of, stop_after, wait_for, with_toys

from cardwar.lab import runner
from cardwar.lab.count import count
from cardwar.lab.runner import CheckpointError, Plan, checkpoint

JOB = Squares(40)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "run.json"


def stop(job, file, after, jobs=2):
    with pytest.raises(KeyboardInterrupt):
        runner.run(job, Plan(jobs, str(file)), stop_after(after))


def started(file):
    return json.loads(file.read_text())["run"]["started"] if file.exists() else 0


@pytest.mark.parametrize("after", [0, 1, 17, 39, 40])
def test_a_stopped_run_resumes_where_it_was(file, after):
    stop(JOB, file, after)
    steps = []
    assert runner.run(JOB, Plan(3, str(file)), steps.append) == JOB.answer
    assert [step.done for step in steps] == list(range(after, 41))
    assert list(file.parent.iterdir()) == [file]


def test_a_checkpoint_does_not_grow_with_the_pieces_done(file):
    stop(Squares(10**6), file, 2000)
    assert file.stat().st_size < 1000


def test_a_run_killed_again_and_again_gives_the_same_answer(file):
    job = Squares(400, pause=0.002)
    script = f"""
from runner.toys import Squares
from cardwar.lab import runner
from cardwar.lab.runner import checkpoint
checkpoint.SAVE_SECONDS = 0
runner.run({job!r}, runner.Plan(2, {str(file)!r}))
"""
    environment = with_toys()
    for target in (10, 50, 90, 130):
        with subprocess.Popen([sys.executable, "-c", script], env=environment) as process:
            wait_for(lambda target=target: started(file) >= target)
            process.kill()
    assert runner.run(job, Plan(checkpoint=str(file))) == job.answer


def test_ctrl_c_stops_the_command_and_keeps_its_work(file):
    command = [sys.executable, "-m", "cardwar", "count", "16", "--checkpoint", str(file)]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would otherwise hand down its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for(lambda: started(file) > 0)
        before = started(file)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1].endswith("cardwar: stopped\n")
    assert process.returncode == 130
    assert before <= started(file) < 512


def test_a_second_run_on_one_checkpoint_is_refused_and_spoils_nothing(file, cardwar):
    others = []

    def run_another(step):
        if step.done == 1:
            others.append(cardwar("count", 13, "--checkpoint", file))

    assert count(13, plan=Plan(1, str(file)), progress=run_another).endless == 4_880_546_113
    assert (others[0].returncode, others[0].stdout) == (2, "")
    assert others[0].stderr.endswith("run.json: another run is using it\n")
    assert "4,880,546,113" in cardwar("count", 13, "--checkpoint", file).stdout


def test_a_disk_that_fills_stops_nothing_and_keeps_the_last_save(file, cardwar):
    done = cardwar("count", 13, "--checkpoint", file, preexec_fn=disk_of(400))
    assert (done.returncode, "4,880,546,113" in done.stdout) == (0, True)
    assert done.stderr.count("cannot write checkpoint") == 1
    assert list(file.parent.iterdir()) == [file]
    assert count(13, plan=Plan(checkpoint=str(file))).endless == 4_880_546_113


def test_saving_goes_on_when_there_is_room_again(file, monkeypatch, capsys):
    monkeypatch.setattr(checkpoint, "SAVE_SECONDS", 0)
    aside = file.with_name("aside")

    def block(step):
        if step.done == 5:
            file.rename(aside), file.mkdir()
        if step.done == 9:
            file.rmdir(), aside.rename(file)

    assert runner.run(JOB, Plan(1, str(file)), block) == JOB.answer
    failed, mended = capsys.readouterr().err.splitlines()
    assert ("cannot write" in failed, "up to date" in mended, started(file)) == (True, True, 40)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_checkpoint_that_went_through_windows_resumes_and_stays_private(file, encoding):
    stop(JOB, file, 5)
    file.write_text(file.read_text(), encoding=encoding, newline="\r\n")
    file.chmod(0o600)
    steps = []
    assert runner.run(JOB, Plan(checkpoint=str(file)), steps.append) == JOB.answer
    assert (steps[0].done, file.stat().st_mode & 0o777) == (5, 0o600)


DAMAGE = {
    "empty": lambda text: b"",
    "cut short": lambda text: text[:-20],
    "a changed digit": lambda text: text.replace(b'"total": [5', b'"total": [6'),
    "not text": lambda text: b"\xff\xfe\x00\x01" * 9,
    "other JSON": lambda text: b"[1, 2]",
    "another program's": lambda text: b'{"format": "notes", "version": 1}',
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_checkpoint_is_refused_by_name_and_left_alone(file, damage):
    stop(JOB, file, 5)
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    with pytest.raises(CheckpointError, match=r"run\.json is damaged"):
        runner.run(JOB, Plan(checkpoint=str(file)))
    assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    ("other", "fault"),
    [(JOB._replace(question="add cubes"), "is for another job"), (Squares(41), "cuts the job")],
)
def test_another_jobs_checkpoint_is_refused_and_left_alone(file, other, fault):
    stop(JOB, file, 5)
    before = file.read_bytes()
    with pytest.raises(CheckpointError, match=rf"run\.json {fault}"):
        runner.run(other, Plan(checkpoint=str(file)))
    assert file.read_bytes() == before


def test_a_later_version_is_told_from_damage(file):
    file.write_text('{"format": "cardwar checkpoint", "version": 2}')
    with pytest.raises(CheckpointError, match="newer cardwar"):
        runner.run(JOB, Plan(checkpoint=str(file)))


@pytest.mark.parametrize("name", ["missing/run.json", "."])
def test_a_place_that_cannot_hold_a_checkpoint_is_found_before_any_work(tmp_path, name):
    with pytest.raises(CheckpointError, match="cannot"):
        runner.run(JOB, Plan(checkpoint=str(tmp_path / name)), pytest.fail)
