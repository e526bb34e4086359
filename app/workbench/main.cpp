#include <QApplication>
#include <QCommandLineParser>
#include <QDockWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolButton>
#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "base/version.h"
#include "bridge/text.h"
#include "encoder/model_files.h"
#include "io/locations.h"
#include "io/output_file.h"
#include "lexicon/sense_key.h"
#include "pages/learn/learn_page.h"
#include "shell/banner.h"
#include "shell/main_window.h"
#include "shell/menus.h"
#include "views/empty_state.h"
#include "views/film.h"
#include "views/plot_export.h"
#include "wsd/encoder_use.h"

namespace wsdg::ui {
namespace {

void parseOptions(QCommandLineParser& options) {
    options.setApplicationDescription("The window of WSDG Workbench. Without a file, it opens the sample.");
    options.addPositionalArgument("FILE", "Texts or corpora to open.", "[FILE…]");
    options.addOptions({
        {"page", "The page to show, in lower case.", "NAME", "game"},
        {"preset", "The preset to start with.", "NAME", qt(defaultPreset)},
        {"set", "Changes one setting; may be repeated.", "NAME=VALUE"},
        {"document", "The document to show.", "ID"},
        {"word", "Selects the first word with this lemma.", "LEMMA"},
        {"view", "Chooses a panel's view by its button, such as All or A; may be repeated.", "NAME"},
        {"lessons", "Adds a folder of lessons, and shows the Learn page.", "FOLDER"},
        {"lesson", "Shows a lesson, by its number.", "NUMBER"},
        {"settings", "Shows the settings dock."},
        {"theme", "light or dark, in place of the system's.", "NAME"},
        {"size", "The window's size, such as 1280x720.", "WxH"},
        {"screenshot", "Runs the page's job, saves the window and exits.", "OUT.png"},
        {"animation", "Saves the game of the Game or Sandbox page as it converges, and exits.", "OUT.gif"},
    });
    options.addHelpOption();
    options.addVersionOption();
    if (!options.parse(QApplication::arguments())) throw UsageError(options.errorText().toStdString());
    options.process(QApplication::arguments());
}

Appearance appearanceIn(const QCommandLineParser& options) {
    if (!options.isSet("theme")) return rememberedAppearance();
    if (options.value("theme") == "light") return Appearance::Light;
    if (options.value("theme") == "dark") return Appearance::Dark;
    throw UsageError("--theme is light or dark");
}

QSize sizeIn(const QString& text) {
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size.isEmpty() || size.width() > 8000 || size.height() > 8000) {
        throw UsageError("--size is a width and a height of up to 8000, such as 1280x720");
    }
    return size;
}

Selection selectionIn(const QCommandLineParser& options, const Corpus& corpus) {
    const std::string id = options.value("document").toStdString();
    const std::string lemma = canonicalLemma(options.value("word").toStdString());
    for (std::size_t index = 0; index < corpus.documents.size(); ++index) {
        const Document& document = corpus.documents[index];
        if (!id.empty() && document.id != id) continue;
        if (lemma.empty()) return {index};
        const auto term = std::ranges::find(document.terms, lemma, &Term::lemma);
        if (term != document.terms.end())
            return {index, static_cast<std::uint32_t>(term - document.terms.begin())};
    }
    throw Error(corpus.name, lemma.empty() ? "there is no document " + inQuotes(id)
                                           : "there is no word " + inQuotes(lemma));
}

void openFiles(const QCommandLineParser& options, Session& session) {
    Paths files;
    for (const QString& file : options.positionalArguments()) files.push_back(pathOf(file));
    session.open(files.empty() ? Paths{samplePath()} : files);
    if (!options.isSet("document") && !options.isSet("word")) return;
    // A workspace is opened before the corpus.
    QObject::connect(&session, &Session::filesOpened, &session, [&, isDone = false]() mutable {
        if (session.corpus() && !std::exchange(isDone, true))
            session.attempt([&] { session.select(selectionIn(options, *session.corpus())); });
    });
}

void chooseView(const Page& page, const QString& name) {
    // The page's header belongs to the window.
    for (QToolButton* button :
         page.findChildren<QToolButton*>() + page.window()->findChildren<QToolButton*>()) {
        if ((page.isAncestorOf(button) || button->isVisibleTo(page.window())) && button->isCheckable() &&
            button->text().compare(name, Qt::CaseInsensitive) == 0)
            return button->click();
    }
    throw UsageError("this page has no view " + inQuotes(name.toStdString()));
}

void finishJobs(Session& session, const MainWindow& window) {
    do {
        QApplication::processEvents(session.jobs().isIdle() ? QEventLoop::AllEvents
                                                            : QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    } while (!session.jobs().isIdle());
    if (const QString error = window.banner().error(); !error.isEmpty()) throw Error(error.toStdString());
}

bool isWaitingToRun(const Page& page) {
    const auto* state = dynamic_cast<const EmptyState*>(
        page.findChild<QStackedWidget*>(QString(), Qt::FindDirectChildrenOnly));
    return state != nullptr && !state->isShowingContent();
}

void runPage(Session& session, MainWindow& window) {
    finishJobs(session, window);
    window.show();
    if (session.jobs().isIdle()) window.run();
    finishJobs(session, window);
    if (isWaitingToRun(window.currentPage())) {
        window.run();
        finishJobs(session, window);
    }
}

void takeScreenshot(MainWindow& window, const QString& file) {
    // Text that wraps takes a few layouts to settle.
    for (int pass = 0; pass < 4; ++pass) QApplication::processEvents();
    writeFile(pathOf(file), pngOf(window.grab().toImage()));
}

void takeFilm(Session& session, MainWindow& window, const QString& file) {
    auto* page = dynamic_cast<Filmable*>(&window.currentPage());
    if (page == nullptr) throw UsageError("--animation needs the Game page or the Sandbox");
    session.service<FilmStudio>().saveGif(page->film(), pathOf(file));
    finishJobs(session, window);
}

void showLessons(const QCommandLineParser& options, MainWindow& window) {
    if (!options.isSet("lessons") && !options.isSet("lesson")) return;
    auto& page = dynamic_cast<LearnPage&>(window.showPage("learn"));
    if (options.isSet("lessons")) page.addFolder(pathOf(options.value("lessons")));
    if (!options.isSet("lesson")) return;
    const auto number = parseNumber<std::size_t>(options.value("lesson").toStdString());
    if (!number || *number >= page.lessonCount())
        throw UsageError(
            fmt::format("--lesson is a number from 0, the overview, to {}", page.lessonCount() - 1));
    page.showLesson(*number);
}

int runWorkbench() {
    QCommandLineParser options;
    parseOptions(options);
    // A screenshot neither shows nor changes what the user's window remembers.
    std::optional<QTemporaryDir> scratch;
    if (options.isSet("screenshot") || options.isSet("animation")) {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.emplace().path());
        qputenv("XDG_DATA_HOME", scratch->path().toUtf8());
    }
    applyTheme(appearanceIn(options));

    Session session;

    Configuration configuration = Configuration::fromPreset(options.value("preset").toStdString());
    for (const QString& assignment : options.values("set")) configuration.assign(assignment.toStdString());
    // With no one to ask, a screenshot downloads what it needs, as the command line does.
    if (scratch)
        std::ranges::for_each(modelsToDownload(configuration.settings),
                              [](const auto& model) { fetchModel(model); });
    session.setConfiguration(configuration);
    session.undoStack().clear();

    MainWindow window(session);
    window.restoreLayout();
    if (options.isSet("size")) window.resize(sizeIn(options.value("size")));
    if (options.isSet("settings")) window.findChild<QDockWidget*>("settingsDock")->show();
    const Page& page = window.showPage(options.value("page"));
    for (const QString& view : options.values("view")) chooseView(page, view);
    showLessons(options, window);
    openFiles(options, session);
    if (scratch) {
        runPage(session, window);
        if (options.isSet("screenshot")) takeScreenshot(window, options.value("screenshot"));
        if (options.isSet("animation")) takeFilm(session, window, options.value("animation"));
        return 0;
    }
    if (QApplication::platformName() == "offscreen" && !environment("QT_QPA_PLATFORM")) {
        throw Error("there is no display; use a desktop, ssh -X, or --screenshot OUT.png");
    }
    window.show();
    return QApplication::exec();
}

}  // namespace
}  // namespace wsdg::ui

int main(int argc, char** argv) {
    using namespace wsdg;
    // Without a display Qt would abort, though help and screenshots need none.
    const bool hasDisplay =
        environment("DISPLAY") || environment("WAYLAND_DISPLAY") || environment("QT_QPA_PLATFORM");
    if (!hasDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false");  // About the desktop that isn't there.
    }
    const QApplication application(argc, argv);
    if (!hasDisplay) qunsetenv("QT_QPA_PLATFORM");
    QApplication::setOrganizationName("wsdg");
    QApplication::setApplicationName("wsdg-workbench");
    QApplication::setApplicationVersion(ui::qt(programVersion()));
    try {
        return ui::runWorkbench();
    } catch (const std::exception& error) {
        fmt::print(stderr, "wsdg-workbench: {}\n", error.what());
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
