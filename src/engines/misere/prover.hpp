// Writes the claims of a misère certificate, each after those that it rests on. docs/misere.md has
// the format.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "base/text/format.hpp"
#include "engines/misere/search.hpp"
#include "engines/search/vertex_text.hpp"

namespace gridlock::misere {

template <int Words>
class Prover {
 public:
  using Sum = Position<Words>;

  /// What it forgets for want of `bytes` it proves again.
  Prover(Search<Words>& search, const Positions<Words>& positions, std::size_t bytes,
         const Sink& write)
      : search_(search), positions_(positions), written_(bytes), write_(write) {}

  void prove_worth(const Sum& given, unsigned value) {
    const Sum sum = given.without_spare();
    value ^= given.spare;
    if (written_.find(sum).is(value)) return;
    for (unsigned less = 0; less < value; ++less) prove_not_worth(sum, less);
    Options options;
    search_.list_options(sum, options);
    for (const Option& option : options) prove_not_worth(option.sum, value);
    write_(formatted("{} = {}", text_of(sum), value));
    Facts facts;
    facts.set_value(value);
    written_.store(sum, facts);
  }

  void prove_not_worth(const Sum& given, unsigned value) {
    const Sum sum = given.without_spare();
    value ^= given.spare;
    if (written_.find(sum).is_not(value)) return;
    const auto option = option_worth(sum, value);
    if (!option) {
      prove_worth(sum, value_below(sum, value));
      return;
    }
    prove_worth(option->sum, value);
    const std::string position = text_of(sum);
    write_(formatted("{} != {} {}", position, value, text_of(option->step)));
    Facts facts = written_.find(sum);
    facts.rule_out(value);
    written_.store(sum, facts);
  }

 private:
  using Option = typename Search<Words>::Option;
  using Options = typename Search<Words>::Options;

  /// For a short proof: one that is written already, or else the lightest that is known. Nothing if
  /// the position is worth less.
  std::optional<Option> option_worth(const Sum& sum, unsigned value) {
    Options options;
    search_.list_options(sum, options);
    std::optional<Option> lightest;
    for (Option& option : options) {
      if (written_.find(option.sum).is(value ^ option.sum.spare)) return option;
      if (!option.facts.is(value ^ option.sum.spare)) continue;
      option.weight = positions_.weight_of(option.sum);
      if (!lightest || option.weight < lightest->weight) lightest = option;
    }
    const Facts facts = search_.facts_of(sum);
    if (lightest || (facts.has_value() && facts.value() < value)) return lightest;
    return search_.option_worth(options, value);
  }

  unsigned value_below(const Sum& sum, unsigned bound) {
    for (unsigned value = 0; value < bound; ++value) {
      if (search_.is_worth(sum, value)) return value;
    }
    throw std::logic_error("the misère search contradicts itself");
  }

  std::string text_of(const Sum& sum) {
    std::string text = sum.head.vertices.any() ? text_of(sum.head) : "";
    positions_.for_each_term(sum.tail, [&](Term term) {
      if (!text.empty()) text += '+';
      text += term >= large ? text_of(positions_.part(term)) : name_of(term);
    });
    return text;
  }

  std::string text_of(const Step& step) {
    return formatted(
        "{} {}", step.term,
        step.take ? move_word(step.take->first, step.take->second) : name_of(step.form));
  }

  static std::string text_of(const Piece<Words>& part) {
    std::string text = in_hexadecimal(part.vertices.template resized<4>());
    if (part.marked.any()) text += '/' + in_hexadecimal(part.marked.template resized<4>());
    return text;
  }

  /// Writes the form's line, if this is its first use.
  std::string name_of(Form form) {
    if (!form_numbers_.contains(form)) {
      std::string line = "form";
      for (const Form option : positions_.forms().options(form)) line += ' ' + name_of(option);
      write_(line);
      form_numbers_.emplace(form, form_numbers_.size());
    }
    return formatted("#{}", form_numbers_[form]);
  }

  Search<Words>& search_;
  const Positions<Words>& positions_;
  Table<Words> written_;
  const Sink& write_;
  std::unordered_map<Form, std::size_t> form_numbers_;
};

}  // namespace gridlock::misere
