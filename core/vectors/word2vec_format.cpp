#include "vectors/word2vec_format.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <optional>

#include <fmt/format.h>

#include "base/error.h"
#include "base/parallel.h"
#include "base/strings.h"
#include "io/output_file.h"
#include "io/read_file.h"
#include "vectors/text_row.h"

namespace wsdg {
namespace {

constexpr std::size_t chunkSize = 8 * megabyte;
constexpr std::size_t mostBytes = 65536 * megabyte;
constexpr std::string_view fastTextMagic = "\xBA\x16\x4F\x2F";

bool isControlByte(unsigned char byte) {
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
}

class Word2VecReader {
public:
    Word2VecReader(Unpacker& input, const std::string& name, const RowSink& sink, const Job& job)
        : input_(input), name_(name), sink_(sink), job_(job) {}

    std::vector<std::string> read() && {
        refill();
        readHeader();
        const bool binary = isBinary();
        do {
            binary ? takeBinaryRows() : takeTextRows();
        } while (refill());
        if (declaredRows_ && keys_.size() < *declaredRows_) {
            throw Error(name_, fmt::format("ends after {} of its {} rows; get a whole copy", keys_.size(),
                                           *declaredRows_));
        }
        if (keys_.empty()) throw Error(name_, "holds no vectors");
        if (!trimmed(unread_).empty()) throwTooManyRows();
        return std::move(keys_);
    }

private:
    // Keeps what is unread, and adds to it. False if the file had ended already.
    bool refill() {
        if (hasEnded_) return false;
        if (unread_.size() == chunkSize) throw Error(place(), "not a row of vectors: it is longer than 8 MB");
        std::ranges::copy(unread_, buffer_.begin());
        const auto room = std::span(buffer_).subspan(unread_.size());
        const std::size_t count = input_.read(room);
        hasEnded_ = count < room.size();
        unread_ = {buffer_.data(), unread_.size() + count};
        if ((bytesRead_ += count) > mostBytes) throwTooLarge(name_, mostBytes);
        return true;
    }

    std::string place() const { return placeOf(name_, linesRead_ + 1); }
    std::string_view nextLine() const { return unread_.substr(0, unread_.find(lineEnd_)); }
    void dropLine(std::string_view line) {
        unread_.remove_prefix(std::min(unread_.size(), line.size() + 1));
        ++linesRead_;
    }
    void dropBlankLines() {
        while (!unread_.empty() && trimmed(nextLine()).empty()) dropLine(nextLine());
    }

    void readHeader() {
        if (unread_.starts_with(fastTextMagic))
            throw Error(name_, "is a fastText model; give the .vec file that comes with it");
        if (unread_.starts_with(byteOrderMark)) unread_.remove_prefix(byteOrderMark.size());
        if (unread_.find('\n') == unread_.npos) lineEnd_ = '\r';
        dropBlankLines();
        if (unread_.empty()) throw Error(name_, "holds no vectors");

        const auto first = fields(nextLine());
        const auto rows = parseNumber<std::size_t>(first.empty() ? "" : first.front());
        const auto columns = first.size() == 2 ? parseNumber<std::size_t>(first.back()) : std::nullopt;
        dimensions_ = rows && columns ? *columns : numbersInRow(nextLine());
        if (dimensions_ == 0) {
            throw Error(place(),
                        "not a vector file: expected a header such as `400000 300`, or a key and "
                        "then numbers, with spaces between them");
        }
        if (dimensions_ > mostVectorDimensions)
            throw Error(place(), fmt::format("more than the limit of {} dimensions", mostVectorDimensions));
        if (!rows || !columns) return;
        if (*rows > mostVectorRows) throwPastRowLimit();
        declaredRows_ = rows;
        dropLine(nextLine());
        dropBlankLines();
    }

    bool isBinary() const {
        const std::string_view line = nextLine();
        if (!declaredRows_ || (numbersInRow(line) > 0 && std::ranges::none_of(line, isControlByte)))
            return false;
        return std::ranges::any_of(unread_.substr(unread_.find(' ') + 1, dimensions_ * sizeof(float)),
                                   [](unsigned char byte) { return byte > '~' || isControlByte(byte); });
    }

    void takeBinaryRows() {
        const std::size_t rowSize = dimensions_ * sizeof(float);
        values_.clear();
        while (keys_.size() < *declaredRows_) {
            const std::size_t space = unread_.find(' ');
            if (space == unread_.npos || unread_.size() - space <= rowSize) break;
            addKey(trimmed(unread_.substr(0, space)));
            values_.resize(values_.size() + dimensions_);
            const auto row = std::span(values_).last(dimensions_);
            std::memcpy(row.data(), &unread_[space + 1], rowSize);
            if (!std::ranges::all_of(row, [](float value) { return std::isfinite(value); })) {
                throw Error(name_, fmt::format("row {}, {}, has NaN or infinity; remove or repair it",
                                               keys_.size(), inQuotes(keys_.back())));
            }
            unread_.remove_prefix(space + 1 + rowSize);
        }
        if (keys_.size() == *declaredRows_ && !trimmed(unread_).empty()) throwTooManyRows();
        pass();
    }

    void takeTextRows() {
        struct Row {
            std::string_view line;
            std::size_t number;
            std::optional<std::string_view> key;
        };
        std::vector<Row> rows;
        while (!unread_.empty()) {
            const std::string_view line = nextLine();
            if (line.size() == unread_.size() && !hasEnded_) break;
            dropLine(line);
            if (trimmed(line).empty()) continue;
            rows.push_back({line, linesRead_});
            if (line.size() < 2 * dimensions_) break;  // It is sure to fail, so make no room for more.
        }
        values_.resize(rows.size() * dimensions_);
        parallelBlocks(rows.size(), 64, job_, [&](std::size_t begin, std::size_t end) {
            for (std::size_t row = begin; row < end; ++row)
                rows[row].key =
                    parseRow(rows[row].line, std::span(values_).subspan(row * dimensions_, dimensions_));
        });
        for (const auto& [line, number, key] : rows) {
            if (!key) {
                const bool isCut = hasEnded_ && line.data() + line.size() == unread_.data();
                throw Error(
                    placeOf(name_, number),
                    faultOfRow(line, dimensions_) +
                        (isCut ? "; if the file is cut short, get a whole copy" : "; remove or repair it"));
            }
            if (keys_.size() == declaredRows_) throwTooManyRows();
            addKey(*key);
        }
        pass();
    }

    void addKey(std::string_view key) {
        if (keys_.size() == mostVectorRows || (keyBytes_ += key.size()) > mostVectorKeyBytes)
            throwPastRowLimit();
        keys_.emplace_back(key);
    }

    void pass() {
        sink_(values_);
        job_.throwIfCancelled();
    }

    [[noreturn]] void throwTooManyRows() const {
        throw Error(name_, fmt::format("has more than the {} rows that its header states; correct the header",
                                       keys_.size()));
    }
    [[noreturn]] void throwPastRowLimit() const {
        throw Error(name_, fmt::format("more than the limit of {} rows, or of 1 GB of keys", mostVectorRows));
    }

    Unpacker& input_;
    const std::string& name_;
    const RowSink& sink_;
    const Job& job_;
    std::vector<char> buffer_ = std::vector<char>(chunkSize);
    std::string_view unread_;
    bool hasEnded_ = false;
    char lineEnd_ = '\n';
    std::size_t bytesRead_ = 0;
    std::size_t linesRead_ = 0;
    std::size_t keyBytes_ = 0;
    std::size_t dimensions_ = 0;
    std::optional<std::size_t> declaredRows_;
    std::vector<std::string> keys_;
    std::vector<float> values_;
};

}  // namespace

std::vector<std::string> readWord2Vec(Unpacker& input, const std::string& name, const RowSink& sink,
                                      const Job& job) {
    return Word2VecReader(input, name, sink, job).read();
}

void writeWord2Vec(const std::filesystem::path& path, const KeyedRows& rows, bool asBinary, const Job& job) {
    OutputFile file(path);
    std::string text = fmt::format("{} {}\n", rows.keys.size(), rows.vectors.columns());
    for (std::size_t index = 0; index < rows.keys.size(); ++index) {
        // Other readers of these formats end a key at its first space.
        text += replaced(replaced(rows.keys[index], " ", "_"), "\n", "_");
        const auto row = rows.vectors[index];
        if (asBinary) {
            text.append(" ").append(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        } else {
            for (const float value : row) {
                std::array<char, 32> digits = {' '};
                text.append(digits.data(), std::to_chars(&digits[1], &digits.back(), value).ptr);
            }
        }
        text += '\n';
        if (text.size() < megabyte) continue;
        file.write(text);
        text.clear();
        job.report("Writing", index, rows.keys.size());
    }
    file.write(text);
    file.commit();
}

}  // namespace wsdg
