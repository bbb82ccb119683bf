"""Build the real Dockerfile and run commands in it: with Docker if an engine runs, else buildah."""

import os
import shutil
import subprocess
from pathlib import Path

import psutil

from support import ROOT

IMAGE = "localhost/wordspread-test"
# The image must work for a user whom it does not know.
USER = f"{os.getuid() or 4321}:{os.getgid() or 4321}"
ENTRY = ["tini", "-s", "--", "/opt/wordspread/image/start"]


def succeeds(*command):
    found = shutil.which(command[0])
    return bool(found) and subprocess.run(command, capture_output=True).returncode == 0


class Docker:
    def build(self):
        subprocess.run(["docker", "build", "--tag", IMAGE, ROOT], check=True)

    def command(self, mounts, variables, *arguments):
        """On the host's network, as buildah is."""
        options = ["--rm", "--network=host", f"--user={USER}", "--cap-drop=ALL"]
        options += [f"--volume={source}:{target}" for source, target in mounts.items()]
        options += [f"--env={name}={value}" for name, value in variables.items()]
        return ["docker", "run", *options, IMAGE, *arguments]

    def stop(self, process):
        process.terminate()  # The client passes it on.

    def close(self):
        """Each container has removed itself."""


class Buildah:
    """This way it needs neither a daemon nor namespaces."""

    PLAIN = ("env", "STORAGE_DRIVER=vfs", "BUILDAH_ISOLATION=chroot", "buildah")

    def call(self, *arguments):
        return subprocess.check_output([*self.PLAIN, *map(str, arguments)], text=True).strip()

    def base(self):
        """Where the registry cannot be reached, the same system is made from Debian's packages."""
        own = "localhost/wordspread-base"
        if succeeds(*self.PLAIN, "inspect", "--type=image", own):
            return [f"--build-arg=BASE={own}"]
        if succeeds(*self.PLAIN, "pull", "--retry=0", "debian:bookworm-slim"):
            return []
        container = self.call("from", "scratch")
        folder = self.call("mount", container)
        subprocess.run(["debootstrap", "--variant=minbase", "bookworm", folder], check=True)
        for package in Path(folder, "var/cache/apt/archives").glob("*.deb"):
            package.unlink()
        self.call("config", "--env=PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", container)
        self.call("commit", "--rm", container, own)
        return [f"--build-arg=BASE={own}"]

    def build(self):
        options = self.base()
        if bundle := os.environ.get("PIP_CERT"):  # Behind a proxy with its own certificate.
            (settings := ROOT / "build" / "pip.conf").parent.mkdir(exist_ok=True)
            settings.write_text("[global]\ncert = /etc/proxy.crt\n")
            options += [f"-v={bundle}:/etc/proxy.crt:ro", f"-v={settings}:/etc/pip.conf:ro"]
        subprocess.run([*self.PLAIN, "build", *options, "--tag", IMAGE, ROOT], check=True)
        self.container = self.call("from", IMAGE)

    def command(self, mounts, variables, *arguments):
        options = [f"--volume={source}:{target}" for source, target in mounts.items()]
        options += [f"--env={name}={value}" for name, value in variables.items()]
        options += [f"--user={USER}", self.container]
        return [*self.PLAIN, "run", *options, "--", *ENTRY, *arguments]

    def stop(self, process):
        """As `docker stop` does: SIGTERM, to the entry point alone."""
        below = psutil.Process(process.pid).children(recursive=True)
        next(one for one in below if one.name() == "tini").terminate()

    def close(self):
        self.call("rm", self.container)


def engine():
    return Docker() if succeeds("docker", "info") else Buildah()
