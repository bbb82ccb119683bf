"""Where the next run is measured: in one process, by several workers here, or on a cluster."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from wordspread.core.errors import SettingsError
from wordspread.core.settings import Workers
from wordspread.core.wording import tr
from wordspread_gui.dialogs.common import Question, ask_paths, paragraph
from wordspread_gui.widgets.choices import choose, offer
from wordspread_gui.widgets.controls import button, label, tip
from wordspread_gui.widgets.layouts import row

_COUNTS = (2, 3, 4, 6, 8)


class WorkersBox(QComboBox):
    """Its data is `Workers`, or `None`. A cluster is never remembered: joining it sends it text."""

    def __init__(self) -> None:
        super().__init__()
        here = {Workers(count=n): tr("{} on this computer").format(n) for n in _COUNTS}
        offer(self, {None: tr("None")} | here)
        self.addItem(tr("Join a cluster…"))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setToolTip(tip(tr("Choose one for each GPU. A single GPU or a CPU needs none.")))
        self._joining = self.count() - 1
        self.activated.connect(self._chosen)

    def leave_cluster(self) -> None:
        """Forget the cluster.

        It was trusted with one study's text, which says nothing of the next.
        """
        if self.currentIndex() > self._joining:
            self.setCurrentIndex(0)

    def _chosen(self, index: int) -> None:
        if index == self._joining:
            self.setCurrentIndex(0)
            JoinDialog(self.window(), self)


class JoinDialog(Question):
    """The dialog that asks for a cluster's address and keys."""

    def __init__(self, parent: QWidget, box: WorkersBox) -> None:
        self.address = QLineEdit(placeholderText="tls://node01:8786")
        self.files = {name: QLineEdit() for name in ("tls_ca", "tls_cert", "tls_key")}
        form = QFormLayout()
        form.addRow(tr("Dask scheduler"), self.address)
        titles = tr("TLS authority"), tr("Your certificate"), tr("Your key")
        for title, field in zip(titles, self.files.values(), strict=True):
            field.setAccessibleName(title)
            form.addRow(title, row(field, button(tr("Choose…"), partial(self._browse, field))))
        warning = tr(
            "Each run will send the corpus’s text to that cluster. Join only one that you trust "
            "with it. Without TLS, others on the network can read it."
        )
        self._problem, verb = label(role="muted", wrap=True), tr("Send It the Text")
        self._workers: Workers | None = None
        answers = {verb: lambda: choose(box, self._workers, self.address.text().strip())}
        content = paragraph(warning), form, self._problem
        super().__init__(parent, tr("Join a cluster"), [*content], answers, cautious=True)
        self._join = self.answers[verb]
        for field in (self.address, *self.files.values()):
            field.textChanged.connect(self._check)
        self._check()
        self.address.setFocus()

    def _browse(self, field: QLineEdit) -> None:
        kinds = [tr("All files (*)")]
        ask_paths(self, field.accessibleName(), kinds, lambda paths: field.setText(str(paths[0])))

    def _check(self) -> None:
        files = {name: field.text().strip() or None for name, field in self.files.items()}
        self._workers, problem = None, ""
        if address := self.address.text().strip():
            try:
                self._workers = Workers(
                    scheduler=address,
                    tls_ca=files["tls_ca"],
                    tls_cert=files["tls_cert"],
                    tls_key=files["tls_key"],
                )
            except SettingsError as error:
                problem = error.problem
        self._problem.setText(problem)
        self._join.setEnabled(self._workers is not None)
