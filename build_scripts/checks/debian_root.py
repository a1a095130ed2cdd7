"""A minimal Debian in a folder, to run programs in as a plain user."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.checks.expecting import no_errors_logged
from build_scripts.machine import debian, environment
from build_scripts.machine.commands import Failure, run, say
from build_scripts.machine.project import CACHE
from build_scripts.release.target import emptied

USER = "player"
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
_CERTIFICATES = "etc/host-certificates.crt"
# The mounts live in a namespace of their own, so they end with the program.
_ENTER = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'


@dataclass(frozen=True)
class Root:
    folder: Path

    @property
    def home(self) -> Path:
        return self.folder / "home" / USER

    def as_root(self, *command: str) -> list[str]:
        enter = ["unshare", "--mount", "sh", "-c", _ENTER, str(self.folder)]
        return [*enter, "env", f"PATH={PATH}", "LC_ALL=C.UTF-8", "DEBIAN_FRONTEND=noninteractive", *command]

    def as_user(self, *command: str) -> list[str]:
        home = f"/home/{USER}"
        certificates = [f"{name}=/{_CERTIFICATES}" for name in ("PIP_CERT", "REQUESTS_CA_BUNDLE")]
        variables = [f"HOME={home}", f"USER={USER}", *certificates]
        become = ["setpriv", f"--reuid={USER}", f"--regid={USER}", "--init-groups"]
        return self.as_root(*become, "env", f"--chdir={home}", *variables, *command)

    def give_home_to_user(self) -> None:
        run(self.as_root("chown", "--recursive", f"{USER}:", f"/home/{USER}"))

    def trust_what_the_host_trusts(self) -> None:
        """Reach the network as the host does, should it be behind a proxy."""
        for name in ("etc/resolv.conf", "etc/hosts"):
            shutil.copyfile(Path("/", name), self.folder / name)
        shutil.copyfile("/etc/ssl/certs/ca-certificates.crt", self.folder / _CERTIFICATES)
        settings = run(["apt-config", "dump"]).splitlines()
        shared = [line for line in settings if line.startswith(("Acquire::Check-", "Acquire::http"))]
        (self.folder / "etc/apt/apt.conf.d/99host").write_text("".join(f"{line}\n" for line in shared))


@contextmanager
def copy_of(suite: str, packages: tuple[str, ...]) -> Iterator[Root]:
    """A root that holds these packages and is thrown away after use."""
    if not debian.is_root():
        raise Failure("This check makes a Debian root, so it must be run as root.")
    original = CACHE / f"{suite}-{packages[0]}"
    if not environment.holds(original / "installed", repr(packages)):
        _make(Root(emptied(original)), suite, packages)
    with TemporaryDirectory(dir=CACHE) as folder:
        run(["cp", "--archive", original, Path(folder, suite)])
        root = Root(Path(folder, suite))
        with no_errors_logged(root.home):
            yield root


def _make(root: Root, suite: str, packages: tuple[str, ...]) -> None:
    debian.install("debootstrap", "debian-archive-keyring")
    say(f"Making a Debian {suite} root in {root.folder}")
    run(["unshare", "--mount", "debootstrap", "--variant=minbase", suite, root.folder])
    root.trust_what_the_host_trusts()
    run(root.as_root("apt-get", "update"))
    run(root.as_root("apt-get", "install", "--yes", "--no-install-recommends", *packages))
    run(root.as_root("apt-get", "clean"))
    run(root.as_root("useradd", "--create-home", USER))
    (root.folder / "installed").write_text(repr(packages), encoding="utf-8")
