// What instrumented code calls. probes.ts gives the functions that are imported here. A probe that
// takes a value hands it back.
namespace judge {

/// Returns whether the line is recorded. If so, its variables follow, and then `end_line`.
bool JUDGE_IMPORT(note_line)(int line);
bool JUDGE_IMPORT(end_line)();
void JUDGE_IMPORT(begin_call)(int line, const char* name, bool recursive);
void JUDGE_IMPORT(end_call)(int line);
void JUDGE_IMPORT(break_loop)();
// Each of these takes the values that were pushed for it.
void JUDGE_IMPORT(note_variable)(const char* name);
void JUDGE_IMPORT(note_entry)();
void JUDGE_IMPORT(note_table)(const char* name, const void* table, const char* kind);
void JUDGE_IMPORT(note_access)(const char* type, const void* table, int keys);
void JUDGE_IMPORT(note_write)();

/// The search for a crash's line records nothing, and must get through a large input in time.
inline bool is_recorded = false;
inline bool begin_line(int line) { return is_recorded = note_line(line); }

template <class T>
concept Table = !is_convertible_v<T, string_view> && requires(const T& table) { std::end(table); };
template <class T>
concept Map = requires { typename T::mapped_type; };
template <class T>
concept Set = !Map<T> && requires { typename T::key_type; };

/// Notes the first entries. The keys that lead to `table` are pushed again by `push_keys`.
template <class T>
void note_entries(const T& table, int depth, const auto& push_keys) {
  int index = 0;
  for (const auto& item : table) {
    const auto& [key, value] = [&] {
      if constexpr (Map<T>)
        return tie(item.first, item.second);
      else if constexpr (Set<T>)
        return tuple<decltype(item), bool>(item, true);
      else
        return tie(index, item);
    }();
    const auto push_all_keys = [&] {
      push_keys();
      judge::push(key);
    };
    constexpr bool is_row = Table<remove_cvref_t<decltype(value)>>;
    if (index == (is_row || depth > 0 ? JUDGE_MOST_ROWS : JUDGE_MOST_ENTRIES)) break;
    if constexpr (is_row) {
      judge::note_entries(value, depth + 1, push_all_keys);
    } else {
      push_all_keys();
      join(depth + 1);
      judge::push(value);
      note_entry();
    }
    index++;
  }
}

template <class T>
void see(const char* name, const T& value) {
  if constexpr (Table<T>) {
    judge::note_entries(value, 0, [] {});
    note_table(name, &value, Map<T> ? "map" : Set<T> ? "set" : "list");
  } else if constexpr (is_arithmetic_v<T> || is_same_v<T, string>) {
    judge::push(value);
    note_variable(name);
  }
}

/// A local array may have a variable length, which no template can take.
template <class T>
void see_array(const char* name, const T* first, size_t length) {
  judge::note_entries(span(first, length), 0, [] {});
  note_table(name, first, "list");
}

template <class T>
void see_array(const char* name, const T* first, size_t rows, size_t columns) {
  for (size_t row = 0; row < rows && row < JUDGE_MOST_ROWS; row++)
    judge::note_entries(span(first + row * columns, columns), 1, [&] { push(row); });
  note_table(name, first, "list");
}

template <class T>
T key(T&& value) {
  if (is_recorded) judge::push(value);
  return static_cast<T&&>(value);
}

/// For an array. The sanitizer lets `access` take a reference to the entry just past its end.
template <class T>
T key(T&& index, size_t length) {
  if (static_cast<size_t>(index) >= length) fail("index");
  return judge::key<T>(static_cast<T&&>(index));
}

template <class T>
T access(const char* type, const void* table, int keys, T&& value) {
  if (!is_recorded) return static_cast<T&&>(value);
  constexpr bool is_row = Table<remove_cvref_t<T>>;
  if constexpr (is_row)
    push(0);
  else
    judge::push(value);
  note_access(is_row ? "row" : type, table, keys);
  return static_cast<T&&>(value);
}

template <class T>
T written(T&& value) {
  if (!is_recorded) return static_cast<T&&>(value);
  judge::push(value);
  note_write();
  return static_cast<T&&>(value);
}

template <class T>
T returned(int line, T&& value) {
  judge::push(value);
  end_call(line);
  return static_cast<T&&>(value);
}

}  // namespace judge
