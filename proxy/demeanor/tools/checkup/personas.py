"""Load the personas and styles of every tenant, and see that those it names exist."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from demeanor.config import TenantConfig
from demeanor.engine.tenants import default_persona_of
from demeanor.errors import SetupError
from demeanor.personas.library import Library
from demeanor.schema import suggestion
from demeanor.tools.checkup.config import CheckedConfig
from demeanor.tools.checkup.findings import Finding, errors_in


def _missing_folders(folders: Sequence[Path], field: str) -> Iterator[Finding]:
    for folder in folders:
        if not folder.is_dir():
            yield Finding("error", f"{field}: {folder} is not a folder; create it or fix the path")


def _check_tenant(checked: CheckedConfig, name: str, tenant: TenantConfig) -> Iterator[Finding]:
    config, where = checked.config, f"tenants.{name}"
    faults = [
        *_missing_folders(config.personas.paths, "personas.paths"),
        *_missing_folders(tenant.persona_paths, f"{where}.persona_paths"),
    ]
    # Without all its folders, any persona that the tenant names may only seem to be missing.
    has_all_folders = (
        not faults
        and checked.is_sound("personas", "paths")
        and checked.is_sound("tenants", name, "persona_paths")
    )
    folders = (*config.personas.paths, *tenant.persona_paths)
    library = Library([folder for folder in folders if folder.is_dir()])
    for fault in library.faults.values():
        faults += errors_in(fault)

    if has_all_folders:
        broken = {file.stem.lower() for file in library.faults}
        for persona in tenant.personas or ():
            if persona not in library.characters and persona not in broken:
                advice = suggestion(persona, library.characters)
                faults += errors_in(f"{where}.personas: there is no persona '{persona}'; {advice}")
        found = tenant.personas and tuple(p for p in tenant.personas if p in library.characters)
        wanted = tenant.default_persona or config.personas.default
        reported = broken | (set(tenant.personas or ()) - set(found or ()))
        if wanted not in reported and (found or not tenant.personas):
            try:
                default_persona_of(
                    config, tenant.model_copy(update={"personas": found}), library, where
                )
            except SetupError as error:
                faults += errors_in(error)

    yield from faults
    if has_all_folders and not faults:
        names = ", ".join(tenant.personas or sorted(library.characters))
        yield Finding("ok", f"{where}.personas: {names}" if name else f"personas: {names}")


def check_personas(checked: CheckedConfig) -> list[Finding]:
    tenants = checked.config.tenants or {"": TenantConfig()}
    found = [f for name, tenant in tenants.items() for f in _check_tenant(checked, name, tenant)]
    return list(dict.fromkeys(found))  # tenants share folders, and so their faults
