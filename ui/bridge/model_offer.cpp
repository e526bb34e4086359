#include "bridge/model_offer.h"

#include <QLocale>

#include <fmt/format.h>

#include "bridge/text.h"
#include "encoder/model_files.h"

namespace wsdg::ui {

ModelOffer::ModelOffer(Session& session)
    : session_(session), asker_(session.jobs()), downloader_(session.jobs()) {}

void ModelOffer::offer(const std::vector<std::string>& models, const QString& purpose,
                       const std::function<void()>& then) {
    asker_.run(
        "Asking how large the model is",
        [models](const Job& job) {
            std::size_t bytes = 0;
            for (const std::string& model : models) bytes += modelDownloadSize(model, job);
            return static_cast<qint64>(bytes);
        },
        [this, models, purpose, then](qint64 bytes) {
            const QString size =
                QLocale(QLocale::English).formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
            const QString names = qt(fmt::format("{}", fmt::join(models, " and ")));
            session_.offer(purpose + " needs " + names +
                               " from the Hugging Face hub. The download is made once, and kept.",
                           "Download " + size, [this, models, then] { download(models, then); });
        });
}

void ModelOffer::download(const std::vector<std::string>& models, const std::function<void()>& then) {
    downloader_.run(
        "Getting the model",
        [models](const Job& job) {
            for (const std::string& model : models) fetchModel(model, job);
            return models.size();
        },
        [then](std::size_t) { then(); });
}

}  // namespace wsdg::ui
