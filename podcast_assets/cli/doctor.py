"""`podcast doctor`."""

import shutil

import click

from podcast_assets.cli.options import format_option, library_option, open_database
from podcast_assets.cli.output import echo, print_rows

_PROGRAMS = ("ollama", "llama-server")


@click.command()
@format_option
@library_option
def doctor(form: str) -> None:
    """Check the configured models, device and server, and suggest a set-up. Exits 1 if a run would fail."""
    library = open_database().library
    settings = library.settings()

    from podcast_assets.diagnosis.advice import advise
    from podcast_assets.diagnosis.checks import examine
    from podcast_assets.diagnosis.findings import Finding
    from podcast_assets.models.devices import detect_device
    from podcast_assets.models.memory import memory_gb

    findings = list(examine(settings, library))
    programs = [name for name in _PROGRAMS if shutil.which(name)]
    states = (f"{name} is {'' if name in programs else 'not '}installed" for name in _PROGRAMS)
    findings.append(Finding("programs", "ok", f"{'; '.join(states)}."))
    advice = advise(detect_device(), memory_gb(detect_device())[1], programs, settings.reduce.model)
    lines = [advice.reason, *(f"    {line}" for line in advice.settings)]
    if advice.settings:
        steps = ", then ".join([*advice.first, f"put it in {library.settings_file}"])
        lines.append(f"To use that, {steps}. Nothing was changed.")
    if form == "table":
        for subject, status, detail in findings:
            echo(f"{status:8} {subject:12} {detail}")
        echo("\n".join(["", *lines]))
    else:
        print_rows(Finding._fields, [*findings, Finding("suggestion", "note", "\n".join(lines))], form)
    if any(finding.status == "problem" for finding in findings):
        raise SystemExit(1)
