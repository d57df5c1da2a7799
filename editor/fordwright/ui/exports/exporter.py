"""Runs the export dialog, and then the export."""

import re
from functools import partial
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.network.graph.routes import Location
from fordwright.render.exports.crossings.choice import crossings_asked_for, file_stems
from fordwright.render.exports.files import export, export_vault, files_of
from fordwright.render.exports.job import Written
from fordwright.render.exports.options import ExportedView, ExportOptions, RouteRequest
from fordwright.render.exports.subject import ExportSubject
from fordwright.ui.exports.dialog import ExportDialog
from fordwright.ui.exports.form import ExportForm
from fordwright.ui.exports.kinds import VAULT, ExportKind
from fordwright.ui.files.files import Files
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.tasks import CancelledError, run_with_progress
from fordwright.ui.shell.window import Window

_TOPIC = "export"


class Exporter:
    def __init__(self, window: Window, files: Files, planner: Planner) -> None:
        self._files = files
        self._planner = planner
        self._window = window
        self._last: ExportDialog | None = None
        self._folder: Path | None = None

    def run(self, crossing_id: str | None = None, view: ExportedView = "plan") -> None:
        window = self._window
        window.finish_typing()
        form = ExportForm(
            window.document.campaign,
            window.document.map,
            window.document.rules,
            self._route(),
            window.canvas.view.hidden,
        )
        if self._last:
            form.carry_on_from(self._last.form)
            self._last.deleteLater()
        if crossing_id is not None:
            form.choose_crossing(crossing_id, view)
        self._last = ExportDialog(window, form)
        if not dialogs.run(self._last):
            return
        try:
            options = form.options()
            if path := self._ask_where(form.kind, options):
                self._report(self._write(form.kind, path, options))
        except InputError as error:
            dialogs.error(window, "Nothing was exported.", error)
        except CancelledError:
            window.status.say("The export was cancelled, and nothing was written.")

    def _route(self) -> RouteRequest | None:
        planner = self._planner
        line, stops = planner.line, planner.stops
        if len(line) < 2:
            return None
        if planner.course or stops.start is None:
            group = planner.group if planner.group and planner.group.at == line[0] else None
            return RouteRequest(
                planner.party,
                (Location(line[0], group.bank, group.afloat) if group else line[0], line[-1]),
                line=line,
                ways_only=planner.ways_only,
            )
        return RouteRequest(
            planner.party,
            (stops.start, *stops.goals),
            planner.objective,
            line,
            planner.ways_only,
            planner.alternative is not None,
        )

    def _ask_where(self, kind: ExportKind, options: ExportOptions) -> Path | None:
        document = self._window.document
        subject = ExportSubject(document.campaign, document.rules, document.folder, options)
        what = f" {kind.family}" if kind.family in ("poster", "gazetteer") else ""
        if request := options.crossing:
            stems = file_stems(crossings_asked_for(subject.map, subject.rules, request))
            what = f" {kind.view}s" if request.id is None else f" {stems[0]} {kind.view}"
        # Or one level's pages would replace those of the rest.
        if kind is VAULT and len(document.campaign.levels) > 1 and (options.area or not options.all_levels):
            what = " " + re.sub(r"\W+", "-", options.level or "first level") + what
        ending = " (players)" * options.players + what
        start = self._files.suggested_path(ending + kind.suffix, self._folder)
        if kind is VAULT:
            self._folder = dialogs.folder_path(self._window, "Choose a vault or a folder", start.parent)
            # The folder of an earlier export may be chosen in place of the vault that it is in.
            if self._folder is None or self._folder.name == start.name:
                return self._folder
            return self._folder / start.name
        path = dialogs.save_path(self._window, "Export as", start, f"{kind.title} (*{kind.suffix})")
        if path is None:
            return None
        self._folder = path.parent
        beside = [file.name for file in files_of(path, subject) if file != path and file.exists()]
        if beside and not path.exists():
            headline, detail = (
                f"Replace {_few(beside)}?",
                "This export writes more than the file that you named.",
            )
            return (
                path
                if dialogs.ask(self._window, headline, detail, ("Replace", "Cancel")) == "Replace"
                else None
            )
        return path

    def _write(self, kind: ExportKind, path: Path, options: ExportOptions) -> Written:
        document = self._window.document
        work = partial(
            export_vault if kind is VAULT else export,
            document.campaign,
            document.rules,
            document.folder,
            path,
            options,
        )
        return run_with_progress(self._window, f"Exporting {path.name}…", work)

    def _report(self, written: Written) -> None:
        done = f"Exported {_few([file.name for file in written.files])}."
        self._window.status.say(done)
        self._window.notices.dismiss(_TOPIC)
        if written.problems:
            self._window.notices.post(_TOPIC, " ".join((done, *written.problems)))
        if written.advice:
            dialogs.tell(self._window, done, written.advice)


def _few(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} more files"
