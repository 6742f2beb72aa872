#pragma once

#include <QStringList>

#include <optional>

namespace nimscope::wording {

enum class Language { English, Chinese };

/// "en" or "zh_CN", as options and files name it.
QString codeOf(Language language);
std::optional<Language> languageOf(const QString& code);
/// The first of the user's preferred languages that we have.
Language systemLanguage();

Language language();
/// For all words made from now on. The application must exist.
void setLanguage(Language next);

/// Chinese puts no space after a full stop.
QString paragraphOf(const QStringList& sentences);

/// The user's own words, in one language or both.
struct Bilingual {
    QString english{};
    QString chinese{};

    /// In that language, or else in the other.
    const QString& in(Language wanted) const {
        return (wanted == Language::Chinese && !chinese.isEmpty()) || english.isEmpty() ? chinese : english;
    }
    const QString& shown() const { return in(language()); }
    bool operator==(const Bilingual&) const = default;
};

}  // namespace nimscope::wording
