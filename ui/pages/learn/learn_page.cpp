#include "pages/learn/learn_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QSettings>

#include "base/error.h"
#include "bridge/model_offer.h"
#include "bridge/text.h"
#include "io/locations.h"
#include "teach/handout.h"
#include "theme/theme.h"
#include "views/controls.h"
#include "views/empty_state.h"
#include "views/lab/lab_panels.h"
#include "views/plot_export.h"
#include "wsd/encoder_use.h"

namespace wsdg::ui {
namespace {

constexpr const char* lessonFolderKey = "learn/folder";
constexpr const char* passedLessonsKey = "learn/passed";

std::string headingOf(const Lesson& lesson, std::size_t number) {
    return number == 0 ? "Overview" : std::to_string(number) + ". " + lesson.title;
}

std::vector<std::string> modelsMissingFor(const Lesson& lesson) {
    return lesson.settings ? modelsToDownload(*lesson.settings) : std::vector<std::string>();
}

}  // namespace

LearnPage::LearnPage(Session& session)
    : Page(session),
      stack_(new QStackedWidget),
      content_(new EmptyState(stack_)),
      choice_(named(new QComboBox, "Lesson")),
      progress_(makeElidedLabel()),
      opener_(session.jobs(), Priority::Interactive),
      exporter_(session.jobs()) {
    setContent(content_);
    connect(choice_, &QComboBox::activated, this, [this](int number) { showLesson(number); });
    connect(&opener_, &JobRunner::stopped, this, [this](const QString& problem) {
        content_->showMessage("This lesson isn’t open", problem, "Read the lessons again", [this] { run(); });
    });
    readCourse({});
    run();
}

void LearnPage::run() {
    session().attempt([this] { readCourse(pathOf(QSettings().value(lessonFolderKey).toString())); });
    showLesson(std::min(current_, lessons_.size() - 1));
}

void LearnPage::readCourse(const std::filesystem::path& folder) {
    LessonFolder course = readLessons(resourcePath("lessons"));
    if (!folder.empty()) {
        LessonFolder own = readLessons(folder);
        std::ranges::move(own.lessons, std::back_inserter(course.lessons));
        std::ranges::move(own.errors, std::back_inserter(course.errors));
    }
    if (!course.errors.empty())
        session().showError("Left out " + countText(course.errors.size(), "lesson") + ", starting with " +
                            qt(course.errors.front()));
    opener_.cancel();
    for (LessonPane* pane : panes_) delete pane;
    lessons_ = std::move(course.lessons);
    panes_.assign(lessons_.size(), nullptr);
    showProgress();
}

void LearnPage::addFolder(const std::filesystem::path& folder) {
    const std::size_t firstOwn = readLessons(resourcePath("lessons")).lessons.size();
    readCourse(folder);
    QSettings().setValue(lessonFolderKey,
                         folder.empty() ? "" : qt(std::filesystem::absolute(folder).string()));
    showLesson(firstOwn < lessons_.size() ? firstOwn : 0);
}

void LearnPage::showLesson(std::size_t number) {
    if (number >= lessons_.size()) return;
    opener_.cancel();
    choice_->setCurrentIndex(static_cast<int>(current_ = number));
    if (panes_[number] != nullptr) {
        stack_->setCurrentWidget(panes_[number]);
        return content_->showContent();
    }
    std::vector<std::string> missing;
    session().attempt([&] { missing = modelsMissingFor(lessons_[number]); });
    if (!missing.empty()) {
        content_->showMessage("This lesson needs a model");
        return session().service<ModelOffer>().offer(missing, "This lesson", [page = QPointer(this), number] {
            if (page) page->showLesson(number);
        });
    }
    content_->showMessage("Setting up the lesson…");
    opener_.run(
        "Setting up the lesson",
        [lesson = lessons_[number], &resources = session().resources()](const Job& job) {
            return openLab(lesson, resources, job);
        },
        [this, number](const Lab& lab) {
            LessonPane::Course course{links(), [this, title = lessons_[number].title] { markPassed(title); }};
            if (number + 1 < lessons_.size()) course.goOn = [this, number] { showLesson(number + 1); };
            stack_->addWidget(panes_[number] = new LessonPane(session(), lessons_[number], lab, course));
            showLesson(number);
        });
}

ModelDiagram::Links LearnPage::links() {
    ModelDiagram::Links links;
    for (std::size_t number = 0; number < lessons_.size(); ++number) {
        if (const auto part = lessons_[number].part)
            links[*part] = {number, [this, number] { showLesson(number); }};
    }
    return links;
}

void LearnPage::showProgress() {
    const QStringList passed = QSettings().value(passedLessonsKey).toStringList();
    int done = 0;
    choice_->clear();
    for (std::size_t number = 0; number < lessons_.size(); ++number) {
        const bool isPassed = passed.contains(qt(lessons_[number].title));
        choice_->addItem(qt(headingOf(lessons_[number], number)) + (isPassed ? "  ✓" : ""));
        done += isPassed ? 1 : 0;
    }
    choice_->setCurrentIndex(static_cast<int>(current_));
    const auto tasks = std::ranges::count_if(
        lessons_, [](const Lesson& lesson) { return lesson.question || !lesson.goals.empty(); });
    progress_->setText(QString("%1 of %2 done").arg(done).arg(tasks));
}

void LearnPage::markPassed(const std::string& title) {
    QStringList passed = QSettings().value(passedLessonsKey).toStringList() << qt(title);
    passed.removeDuplicates();
    QSettings().setValue(passedLessonsKey, passed);
    showProgress();
}

QWidget* LearnPage::makeHeader() {
    choice_->setFixedWidth(340);
    choice_->setMaxVisibleItems(20);
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(makeToolButton("previous", "Previous lesson", [this] { showLesson(current_ - 1); }));
    row->addWidget(choice_);
    row->addWidget(makeToolButton("next", "Following lesson", [this] { showLesson(current_ + 1); }));
    row->addSpacing(8);
    row->addWidget(named(progress_, "Lessons done"), 1);
    row->addWidget(makeCourseMenu());
    return header;
}

QWidget* LearnPage::makeCourseMenu() {
    auto* button = named(new QPushButton("Course   "), "Course");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction("Add a folder of lessons…", this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, "A folder of lessons");
        if (!folder.isEmpty()) session().attempt([&] { addFolder(pathOf(folder)); });
    });
    menu->addAction("Read the lessons again\tCtrl+R", this, [this] { run(); });
    menu->addAction("Keep only the bundled lessons", this,
                    [this] { session().attempt([this] { addFolder({}); }); });
    menu->addSeparator();
    menu->addAction("Export the lessons as HTML…", this, [this] {
        if (const auto path = askSavePath(this, "lessons", "html")) exportHandout(*path);
    });
    menu->addAction("Export this lesson as HTML…", this, [this] {
        if (const auto path = askSavePath(this, qt(lessons_[current_].title), "html"))
            exportHandout(*path, current_);
    });
    menu->addAction("Forget my progress", this, [this] {
        QSettings().remove(passedLessonsKey);
        run();
    });
    return button;
}

void LearnPage::exportHandout(const std::filesystem::path& path, std::optional<std::size_t> only) {
    const auto parts = std::make_shared<std::vector<HandoutPart>>();
    for (std::size_t number = 0; number < lessons_.size(); ++number) {
        if (only.value_or(number) == number)
            parts->push_back({headingOf(lessons_[number], number), lessons_[number]});
    }
    continueHandout(path, parts, 0);
}

void LearnPage::continueHandout(const std::filesystem::path& path,
                                const std::shared_ptr<std::vector<HandoutPart>>& parts, std::size_t next) {
    if (next == parts->size()) {
        return session().service<FileSaver>().save(path, [parts] {
            std::vector<LessonStill> stills;
            for (const HandoutPart& part : *parts) {
                const QByteArray png = QByteArray::fromStdString(part.picture());
                stills.push_back({part.heading, &part.lesson, part.lab, png.toBase64().toStdString()});
            }
            return handoutOf(stills);
        });
    }
    const auto open = [lesson = (*parts)[next].lesson, &resources = session().resources()](const Job& job) {
        if (!modelsMissingFor(lesson).empty())
            throw Error("open the lesson " + inQuotes(lesson.title) + " first; it needs a model");
        return openLab(lesson, resources, job);
    };
    exporter_.run("Exporting the lessons", open, [this, path, parts, next](const Lab& lab) {
        HandoutPart& part = (*parts)[next];
        const Appearance appearance = currentAppearance();
        const bool wasDark = colours().isDark;
        if (wasDark) applyTheme(Appearance::Light);  // It is for paper.
        part.lab = lab;
        part.picture = pictureOf(part.lesson, lab);
        if (wasDark) applyTheme(appearance);
        continueHandout(path, parts, next + 1);
    });
}

MakeBytes LearnPage::pictureOf(const Lesson& lesson, const Lab& lab) {
    LabState state(session(), lab);
    state.finishPortrait();
    const std::unique_ptr<QWidget> figure(makeLessonFigure(state, lesson, links()));
    for (QAbstractButton* button : figure->findChildren<QAbstractButton*>()) {
        if (button->text().isEmpty() || qobject_cast<QPushButton*>(button) != nullptr) button->hide();
    }
    figure->setAttribute(Qt::WA_DontShowOnScreen);
    figure->resize(700, 680);
    figure->show();
    return capturePlot(*figure, "png");
}

}  // namespace wsdg::ui
