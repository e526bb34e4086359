#include "shell/main_window.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

#include "base/error.h"
#include "bridge/text.h"
#include "shell/banner.h"
#include "shell/job_status.h"
#include "shell/menus.h"
#include "shell/preset_box.h"
#include "shell/workspace_menu.h"
#include "theme/icons.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/settings_form.h"

namespace wsdg::ui {
namespace {

Paths droppedFiles(const QMimeData& data) {
    Paths files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) files.push_back(pathOf(url.toLocalFile()));
    }
    return files;
}

}  // namespace

MainWindow::MainWindow(Session& session)
    : session_(session),
      banner_(new Banner),
      headers_(new QStackedWidget),
      stack_(new QStackedWidget),
      pageActions_(new QActionGroup(this)),
      settingsDock_(new QDockWidget("Settings")),
      presetControls_(new QWidget),
      pages_(allPages().size()) {
    setWindowIcon(icon("game", &Palette::accent));
    setAcceptDrops(true);
    addSettingsDock();
    addStatusBar();

    auto* column = new QVBoxLayout;
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(8);
    column->addLayout(makeTopRow());
    column->addWidget(banner_);
    column->addWidget(stack_, 1);
    session.service<PageHost>().widget = stack_;
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makePageList());
    row->addLayout(column, 1);
    addMenus(*this, session, pageActions_->actions(), settingsDock_->toggleViewAction());

    connect(&session, &Session::failed, banner_, &Banner::showError);
    connect(&session, &Session::offered, banner_, &Banner::showOffer);
    connect(&session, &Session::pageRequested, this,
            [this](const QString& name) { session_.attempt([&] { showPage(name); }); });
    connect(&session, &Session::corpusChanged, this, [this] { showCorpus(); });
    // An error is about what was tried last, so it goes when something else is.
    connect(&session, &Session::opening, this, [this] {
        if (!banner_->error().isEmpty()) banner_->hide();
    });
    connect(&session, &Session::configurationChanged, banner_, &QWidget::hide);
    showCorpus();
    showPage(allPages().front().name());
    centralWidget()->setFocus();
    // An off-screen one has no real bounds.
    const QSize usual(1440, 860);
    resize(QGuiApplication::platformName() == "offscreen" ? usual
                                                          : usual.boundedTo(screen()->availableSize()));
}

QWidget* MainWindow::makePageList() {
    auto* list = new QFrame;
    list->setObjectName("pageList");
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins(5, 8, 5, 8);
    column->setSpacing(2);
    for (const PageEntry& entry : allPages()) {
        QAction* action = pageActions_->addAction(icon(entry.name()), entry.title);
        action->setCheckable(true);
        action->setToolTip(entry.question);
        if (const auto number = pageActions_->actions().size(); number <= 10)
            action->setShortcut(QString("Ctrl+%1").arg(number % 10));
        connect(action, &QAction::triggered, this, [this, &entry] { session_.showPage(entry.name()); });
        auto* button = named(new QToolButton, QString(entry.title) + " page");
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({22, 22});
        button->setFixedWidth(58);
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button);
    }
    column->addStretch();
    return list;
}

QLayout* MainWindow::makeTopRow() {
    QPushButton* runButton = makePrimaryButton("Run", [this] { run(); });
    runButton->setIcon(icon("play", &Palette::onAccent));
    runButton->setToolTip("Run this page's job (Ctrl+R)");
    auto* settingsButton = named(new QToolButton, "Show the settings");
    settingsButton->setDefaultAction(settingsDock_->toggleViewAction());
    settingsButton->setIconSize({20, 20});
    headers_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);

    auto* controls = new QHBoxLayout(presetControls_);
    controls->setContentsMargins(8, 0, 0, 0);
    controls->addWidget(makeLabel("Preset", TextRole::Muted));
    controls->addWidget(new PresetBox(session_));
    controls->addWidget(runButton);
    controls->addWidget(settingsButton);
    auto* row = new QHBoxLayout;
    row->addWidget(headers_, 1);
    row->addWidget(presetControls_);
    return row;
}

void MainWindow::addSettingsDock() {
    auto* title = new QFrame;
    title->setObjectName("settingsTitle");
    auto* row = new QHBoxLayout(title);
    row->setContentsMargins(12, 10, 6, 2);
    row->addWidget(makeLabel("Settings", TextRole::Title), 1);
    row->addWidget(makeToolButton("reset", "Reset all settings to the preset's", [this] {
        session_.setConfiguration(Configuration::fromPreset(session_.configuration().preset));
    }));
    row->addWidget(makeToolButton("close", "Hide the settings", [this] { settingsDock_->close(); }));

    settingsDock_->setObjectName("settingsDock");
    settingsDock_->setTitleBarWidget(title);
    settingsDock_->setWidget(new SettingsForm(session_));
    settingsDock_->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    settingsDock_->toggleViewAction()->setIcon(icon("settings"));
    settingsDock_->toggleViewAction()->setShortcut(QString("Ctrl+,"));
    addDockWidget(Qt::RightDockWidgetArea, settingsDock_);
    settingsDock_->hide();
}

void MainWindow::addStatusBar() {
    QLabel* corpus = makeElidedLabel();
    corpus->setObjectName("corpusSummary");
    corpus->setContentsMargins(8, 0, 0, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(25);
    statusBar()->addWidget(corpus, 1);
    auto* jobStatus = new JobStatus(session_.jobs());
    statusBar()->addPermanentWidget(jobStatus);
    jobStatus->hide();
    // The bar would only hide the summary behind a message while the window is in view.
    connect(statusBar(), &QStatusBar::messageChanged, corpus,
            [corpus](const QString& text) { corpus->setVisible(text.isEmpty()); });
    connect(&session_, &Session::noted, this,
            [this](const QString& text) { statusBar()->showMessage(text, 6000); });
}

void MainWindow::showCorpus() {
    // The other pages name their own corpus, or have none.
    const Corpus* corpus = uses_ == PageUses::PresetAndText ? session_.corpus().get() : nullptr;
    auto* summary = statusBar()->findChild<QLabel*>("corpusSummary");
    setWindowTitle(corpus ? qt(corpus->name) + " – WSDG Workbench" : "WSDG Workbench");
    if (corpus == nullptr) return summary->clear();
    std::size_t words = 0;
    for (const Document& document : corpus->documents) words += document.terms.size();
    const QStringList parts{qt(corpus->name), countText(corpus->documents.size(), "document"),
                            countText(words, "content word")};
    summary->setText(parts.join(" · "));
}

Page& MainWindow::showPage(const QString& name) {
    const auto entry = std::ranges::find(allPages(), name.toLower(), &PageEntry::name);
    if (entry == allPages().end()) {
        QStringList names;
        for (const PageEntry& known : allPages()) names << known.name();
        throw UsageError("there is no page " + inQuotes(name.toStdString()) + "; the pages are " +
                         names.join(", ").toStdString());
    }
    const auto index = entry - allPages().begin();
    Page*& page = pages_[index];
    if (page == nullptr) {
        page = entry->make(session_);
        page->setAccessibleName(entry->title);
        QWidget* header = page->makeHeader();
        headers_->addWidget(header != nullptr ? header : makeElidedLabel(entry->question, TextRole::Title));
        stack_->addWidget(page);
    }
    headers_->setCurrentIndex(stack_->indexOf(page));
    stack_->setCurrentWidget(page);
    pageActions_->actions()[index]->setChecked(true);
    uses_ = entry->uses;
    presetControls_->setHidden(uses_ == PageUses::Nothing);
    showCorpus();
    return *page;
}

Page& MainWindow::currentPage() const {
    return static_cast<Page&>(*stack_->currentWidget());
}

void MainWindow::run() {
    banner_->hide();
    if (session_.corpus()) session_.attempt([this] { currentPage().run(); });
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("layout/geometry").toByteArray());
    restoreState(settings.value("layout/docks").toByteArray());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose(*this, session_)) return event->ignore();
    QSettings settings;
    settings.setValue("layout/geometry", saveGeometry());
    settings.setValue("layout/docks", saveState());
    session_.jobs().cancelAll();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const Paths files = droppedFiles(*event->mimeData()); !files.empty()) session_.open(files);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && currentAppearance() == Appearance::System)
        applyTheme(Appearance::System);
    return QMainWindow::event(event);
}

}  // namespace wsdg::ui
