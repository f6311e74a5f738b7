"""`runout serve` as a process."""

import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_it_serves_on_loopback_until_interrupted(command_line):
    arguments = ["serve", "--port", "0", "--no-browser", "--allow-host", "Desk.example"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command_line.command, *arguments], **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            page = httpx.get(url, headers={"Host": "desk.example"}, trust_env=False, timeout=30)
            assert "<title>runout</title>" in page.text
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=20) == ("", "")
            assert process.returncode == 130
        finally:
            process.kill()


def test_a_busy_port_is_a_clear_message(command_line):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = command_line("serve", "--port", str(port), "--no-browser", timeout=60)
    assert done.returncode == 2
    assert done.stderr.startswith(f"error: port {port} is in use")


def test_a_missing_extra_is_a_clear_message():
    script = "import sys; sys.modules['fastapi'] = None; from runout.cli.main import main; main()"
    command = [sys.executable, "-c", script, "serve", "--port", "0", "--no-browser"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert 'pip install ".[web]"' in done.stderr
