#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "bridge/file_saver.h"
#include "pages/learn/lesson_pane.h"
#include "pages/page.h"

class QComboBox;
class QStackedWidget;

namespace wsdg::ui {

class EmptyState;

/// The course: an overview, the bundled lessons, and those of a lecturer's folder.
class LearnPage : public Page {
public:
    explicit LearnPage(Session& session);

    /// Reads the lessons again, for whoever is writing one.
    void run() override;
    QWidget* makeHeader() override;

    /// With the overview, which is number 0.
    std::size_t lessonCount() const { return lessons_.size(); }
    void showLesson(std::size_t number);
    /// In place of any earlier folder; an empty path leaves none. Throws if it holds no lesson.
    void addFolder(const std::filesystem::path& folder);
    /// In jobs: every lesson, or the one with that number.
    void exportHandout(const std::filesystem::path& path, std::optional<std::size_t> only = {});

protected:
    void refresh() override {}

private:
    struct HandoutPart {
        std::string heading;
        Lesson lesson;
        Lab lab;
        MakeBytes picture;
    };

    /// Finishes one part at a time, so that the window stays alive between the pictures.
    void continueHandout(const std::filesystem::path& path,
                         const std::shared_ptr<std::vector<HandoutPart>>& parts, std::size_t next);
    void readCourse(const std::filesystem::path& folder);
    ModelDiagram::Links links();
    void showProgress();
    void markPassed(const std::string& title);
    QWidget* makeCourseMenu();
    MakeBytes pictureOf(const Lesson& lesson, const Lab& lab);

    std::vector<Lesson> lessons_;
    std::vector<LessonPane*> panes_;  // Null until first shown.
    std::size_t current_ = 0;
    QStackedWidget* stack_;
    EmptyState* content_;
    QComboBox* choice_;
    QLabel* progress_;
    JobRunner opener_;
    JobRunner exporter_;
};

}  // namespace wsdg::ui
