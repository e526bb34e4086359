#include "views/film.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>
#include <QProgressDialog>
#include <algorithm>

#include <fmt/format.h>

#include "bridge/text.h"
#include "io/output_file.h"
#include "teach/gif.h"
#include "views/controls.h"
#include "views/plot_export.h"

namespace wsdg::ui {
namespace {

// None if the user cancels.
std::vector<QImage> picturesOf(const Film& film) {
    constexpr int widest = 1440;
    const int last = std::min(film.lastStep, 47);
    // It is modal, so that the game can't be changed half-way.
    QProgressDialog progress("Filming the game", "Cancel", 0, last + 1, film.stage);
    progress.setWindowTitle("Export");
    progress.findChild<QProgressBar*>()->setTextVisible(false);
    progress.setMinimumDuration(0);
    progress.open();
    std::vector<QImage> pictures;
    for (int frame = 0; frame <= last; ++frame) {
        // Every step at first, where most happens, and then ever fewer.
        film.show(frame == 0 ? 0 : frame + (film.lastStep - last) * frame * frame / (last * last));
        progress.setValue(frame);
        QApplication::processEvents();  // Some plots redraw on a timer.
        if (progress.wasCanceled()) return {};
        QImage picture = film.stage->grab().toImage();
        QApplication::processEvents();  // Grabbing and scaling each take a while.
        const QSize size =
            pictures.empty()
                ? picture.size().boundedTo(picture.size().scaled(widest, widest, Qt::KeepAspectRatio))
                : pictures.front().size();
        pictures.push_back(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_RGB32));
    }
    return pictures;
}

}  // namespace

void FilmStudio::saveGif(const Film& film, const std::filesystem::path& path) {
    const std::vector<QImage> pictures = picturesOf(film);
    if (pictures.empty()) return;
    const auto write = [pictures, path](const Job& job) {
        const QSize size = pictures.front().size();
        std::vector<GifFrame> frames;
        for (const QImage& picture : pictures) {
            frames.push_back({{reinterpret_cast<const std::uint32_t*>(picture.constBits()),
                               static_cast<std::size_t>(size.width()) * size.height()},
                              std::clamp(4000 / static_cast<int>(pictures.size()), 80, 600)});
        }
        frames.front().milliseconds = 1000;
        frames.back().milliseconds = 2500;
        writeFile(path, encodeGif(size.width(), size.height(), frames, job));
        return qt(path.string());
    };
    writer_.run("Saving the animation", write,
                [this](const QString& name) { session_.showStatus("Saved " + name); });
}

void FilmStudio::saveFrames(const Film& film, const std::filesystem::path& parent) {
    const std::vector<QImage> pictures = picturesOf(film);
    if (pictures.empty()) return;
    const auto write = [pictures, parent](const Job& job) {
        std::filesystem::path folder = parent / "frames";
        for (int number = 2; std::filesystem::exists(folder); ++number)
            folder = parent / fmt::format("frames-{}", number);
        std::filesystem::create_directory(folder);
        for (std::size_t frame = 0; frame < pictures.size(); ++frame) {
            job.report("Writing", frame, pictures.size());
            writeFile(folder / fmt::format("{:02}.png", frame), pngOf(pictures[frame]));
        }
        return qt(folder.string());
    };
    writer_.run("Saving the frames", write,
                [this](const QString& name) { session_.showStatus("Saved " + name); });
}

QWidget* makeFilmButton(Session& session, Filmable& source) {
    QToolButton* button = makeToolButton("film", "Export an animation of the game");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addAction("Animation as GIF…", button, [&session, &source, button] {
        const auto path = askSavePath(button, "game", "gif");
        if (path) session.attempt([&] { session.service<FilmStudio>().saveGif(source.film(), *path); });
    });
    button->menu()->addAction("Frames as PNG…", button, [&session, &source, button] {
        const QString folder = QFileDialog::getExistingDirectory(button, "Where to put the folder of frames");
        if (!folder.isEmpty())
            session.attempt([&] { session.service<FilmStudio>().saveFrames(source.film(), pathOf(folder)); });
    });
    return button;
}

}  // namespace wsdg::ui
