#pragma once

#include <map>
#include <string>
#include <vector>

// A short list or map of texts lies in one cell of the file as JSON, which SQL can take apart with json_each.

namespace starwright {

std::string jsonList(const std::vector<std::string>& texts);
std::string jsonMap(const std::map<std::string, std::string>& texts);

/// Throws unless `json` is an array of strings.
std::vector<std::string> readJsonList(const std::string& json);
/// Throws unless `json` is an object of strings.
std::map<std::string, std::string> readJsonMap(const std::string& json);

} // namespace starwright
