// The members of `Error` that are written by hand.

ErrorKind kind() const { return static_cast<ErrorKind>(native_.status); }
/// The name of the cause, such as "overlap". It is the same in every language.
std::string_view code() const { return seabattle_status_name(native_.status); }
/// Which of several causes the error has, as a stable word such as
/// `grid`. It is empty if its code has only one cause.
std::string reason() const { return native_.reason; }
/// What was refused and why, without the line. The wording may change.
std::string message() const { return native_.message; }
/// The line, if there is one, and the message.
std::string to_text() const {
    return line() ? "line " + std::to_string(native_.line) + ": " + message() : message();
}
/// Reads a refusal back from its JSON. Gives nothing if the text is not that of a refusal.
static std::optional<Error> from_json(std::string_view json) {
    seabattle_error refusal;
    if (seabattle_error_from_json(json.data(), json.size(), &refusal, nullptr) != SEABATTLE_OK) {
        return std::nullopt;
    }
    return detail::from<Error>(refusal);
}
