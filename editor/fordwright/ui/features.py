"""Builds the window: makes the services that features share, and hands each feature those it needs."""

from dataclasses import dataclass
from functools import partial

from fordwright.ui import (
    closeups,
    exports,
    files,
    generate,
    help,
    imports,
    inspector,
    key,
    levels,
    map_setup,
    packs,
    party,
    play_mode,
    players,
    questions,
    routes,
    sites,
    tables,
    tools,
    travel,
    upkeep,
    view,
    workspace,
)
from fordwright.ui.files.autosave import Autosave
from fordwright.ui.files.crashes import CrashGuard
from fordwright.ui.files.files import Files
from fordwright.ui.files.watcher import FileWatcher
from fordwright.ui.inspector.extras import InspectorSections
from fordwright.ui.packs.watcher import PackWatcher
from fordwright.ui.players.presenter import Presenter
from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.shell import basics
from fordwright.ui.shell.window import Window
from fordwright.ui.sites.setting import Surveyor
from fordwright.ui.tools.hit_testing import HitTester
from fordwright.ui.travel.extras import CardExtras
from fordwright.ui.travel.referee import Referee
from fordwright.ui.workspace.launcher import WorkspaceLauncher


@dataclass(frozen=True)
class Features:
    """The window and its services, for the launcher and the tests. No feature is given this record."""

    window: Window
    files: Files
    autosave: Autosave
    crash_guard: CrashGuard
    file_watcher: FileWatcher
    pack_watcher: PackWatcher
    surveyor: Surveyor
    planner: Planner
    referee: Referee
    presenter: Presenter
    launcher: WorkspaceLauncher
    card_extras: CardExtras


def make_features() -> Features:
    """The order of installing shows in the top bar, and among the entries of one group in a menu."""
    window = Window()
    map_files = Files(window, partial(imports.import_file, window))
    autosave = Autosave(window, map_files)
    file_watcher = FileWatcher(window, map_files)
    files.install(window, map_files)
    basics.install(window)
    imports.install(window, map_files)

    planner = Planner(window)
    export_crossing = exports.install(window, map_files, planner)
    generate.install(window, map_files)

    surveyor, sections = Surveyor(window), InspectorSections()
    finder = HitTester(window.document, window.canvas)
    inspector.install(window, surveyor, sections)
    tools.install(window, finder, surveyor)
    sites.install(window, surveyor)
    map_setup.install(window, finder)
    view.install(window)

    overlay, referee, card_extras = RouteOverlay(window, planner), Referee(window, planner), CardExtras()
    routes.install(window, planner, overlay)
    party.install(window, planner, referee, map_files)
    levels.install(window, map_files, planner, referee, sections)
    travel.install(window, planner, referee, overlay, card_extras)
    questions.install(window)
    play_mode.install(window, planner, referee, overlay, card_extras, map_files)

    presenter, launcher = Presenter(window, planner), WorkspaceLauncher(window)
    players.install(window, finder, presenter, launcher)
    upkeep.install(window, referee, sections, card_extras)
    workspace.install(window, launcher, finder, sections, card_extras, export_crossing)
    closeups.install(window, launcher, referee, sections, card_extras)
    pack_watcher = PackWatcher(window.document, window.status)
    packs.install(window, pack_watcher, map_files, planner)
    key.install(window)
    tables.install(window, map_files)
    help.install(window)

    window.tools.choose_first()
    return Features(
        window=window,
        files=map_files,
        autosave=autosave,
        crash_guard=CrashGuard(window, autosave),
        file_watcher=file_watcher,
        pack_watcher=pack_watcher,
        surveyor=surveyor,
        planner=planner,
        referee=referee,
        presenter=presenter,
        launcher=launcher,
        card_extras=card_extras,
    )
