#include "glue_hoods.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "core/hoods/hoods.h"
#include "core/hoods/hoods_p_values.h"
#include "glue_prefixes.h"

using namespace nethoods;

namespace {

using HoodsByContext = std::vector<ContextHoods>;

std::size_t count_rows(const HoodsByContext& hoods) {
  std::size_t n = 0;
  for (const ContextHoods& context : hoods) n += context.hoods.size();
  return n;
}

template <int Type, class Field>
Rcpp::Vector<Type> column(const HoodsByContext& hoods, Field Hood::*field) {
  Rcpp::Vector<Type> values(allocate(Type, count_rows(hoods)));
  auto* value = values.begin();
  for (const ContextHoods& context : hoods) {
    for (const Hood& hood : context.hoods) {
      *value++ = static_cast<typename Rcpp::Vector<Type>::stored_type>(hood.*field);
    }
  }
  return values;
}

SEXP names_of(Span<Node> nodes, const SEXP* ids) {
  SEXP names = Rf_allocVector(STRSXP, static_cast<R_xlen_t>(nodes.size()));
  R_xlen_t i = 0;
  for (const Node node : nodes) SET_STRING_ELT(names, i++, ids[node]);
  return names;
}

// A list with make(context, hood) for each row.
template <class Make>
Rcpp::List list_column(const HoodsByContext& hoods, Make make) {
  Rcpp::List column(allocate(VECSXP, count_rows(hoods)));
  // An error or Ctrl-C in R leaves this part without running C++ destructors, so it has none.
  Rcpp::unwindProtect([&] {
    R_xlen_t row = 0;
    for (const ContextHoods& context : hoods) {
      for (const Hood& hood : context.hoods) {
        if (row % 1024 == 0) R_CheckUserInterrupt();
        SET_VECTOR_ELT(column, row++, make(context, hood));
      }
    }
    return R_NilValue;
  });
  return column;
}

// All rows of a seed share one vector, that of its largest neighborhood.
Rcpp::List members_column(const HoodsIndex& index, const HoodsByContext& hoods, const SEXP* ids) {
  std::vector<std::uint32_t> largest(index.graph().n_nodes());
  for (const ContextHoods& context : hoods) {
    for (const Hood& hood : context.hoods) {
      largest[hood.seed] = std::max(largest[hood.seed], hood.size);
    }
  }
  const Rcpp::List by_seed(allocate(VECSXP, largest.size()));
  const Rcpp::List sizes(allocate(VECSXP, largest.size() + 1));
  return list_column(hoods, [&](const ContextHoods& /*context*/, const Hood& hood) {
    if (VECTOR_ELT(by_seed, hood.seed) == R_NilValue) {
      SET_VECTOR_ELT(by_seed, hood.seed,
                     names_of(index.members(hood.seed, largest[hood.seed]), ids));
    }
    if (VECTOR_ELT(sizes, hood.size) == R_NilValue) {
      SET_VECTOR_ELT(sizes, hood.size, Rf_ScalarInteger(static_cast<int>(hood.size)));
    }
    return prefix_of(VECTOR_ELT(by_seed, hood.seed), VECTOR_ELT(sizes, hood.size));
  });
}

Rcpp::List labeled_column(const HoodsByContext& hoods, const SEXP* ids) {
  const Node* next = nullptr;
  return list_column(hoods, [&](const ContextHoods& context, const Hood& hood) {
    if (&hood == context.hoods.data()) next = context.labeled.data();
    return names_of({std::exchange(next, next + hood.n_labeled), hood.n_labeled}, ids);
  });
}

// A context that lists its `measured` nodes is drawn among those, and any other in the background.
std::vector<double> p_values_of(const HoodsIndex& index, const Sets& contexts, const Sets& measured,
                                const HoodsByContext& hoods, double alpha, const Rcpp::List& null,
                                Runner& runner) {
  if (measured.size() != contexts.size()) Rcpp::stop("Each context needs its measured nodes.");
  std::deque<NullModel> held{as_null_model(null, index.graph())};
  std::vector<const NullModel*> models(contexts.size(), &held.front());
  for (std::size_t context = 0; context < contexts.size(); ++context) {
    if (measured[context].empty()) continue;
    models[context] =
        &held.emplace_back(index.graph(), measured[context], Rcpp::as<bool>(null["by_degree"]));
  }
  return hoods_p_values(index, contexts, hoods, alpha, models, as_draws(null), runner);
}

}  // namespace

Rcpp::List hoods_columns(const HoodsIndex& index, const HoodsByContext& hoods,
                         const Rcpp::CharacterVector& ids) {
  std::vector<int> n_rows;
  for (const ContextHoods& context : hoods) {
    n_rows.push_back(static_cast<int>(context.hoods.size()));
  }
  const Rcpp::List members = members_column(index, hoods, STRING_PTR_RO(ids));
  const Rcpp::List labeled = labeled_column(hoods, STRING_PTR_RO(ids));

  using Rcpp::Named;
  return Rcpp::List::create(Named("n_rows") = n_rows,
                            Named("seed") = column<INTSXP>(hoods, &Hood::seed),
                            Named("score") = column<REALSXP>(hoods, &Hood::score),
                            Named("size") = column<INTSXP>(hoods, &Hood::size),
                            Named("n_labeled") = column<INTSXP>(hoods, &Hood::n_labeled),
                            Named("new_labeled") = column<INTSXP>(hoods, &Hood::new_labeled),
                            Named("new_entities") = column<INTSXP>(hoods, &Hood::new_entities),
                            Named("total_entities") = column<INTSXP>(hoods, &Hood::total_entities),
                            Named("members") = members, Named("labeled") = labeled);
}

// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_hoods(const Rcpp::List& network, const Rcpp::List& labels, double alpha,
                     bool needs_new_label, std::size_t max_entities, const Rcpp::List& null,
                     const Rcpp::List& job) {
  const Network held(network);
  const Sets contexts = as_scored_sets(labels, held.graph().n_nodes());
  Runner runner = as_runner(job);
  const Draws draws = as_draws(null);
  const double observed_share = draws.observed_share();
  runner.set_stage(0, 0);
  // Draws move the labels anywhere in the background, which holds the observed ones too.
  const std::vector<Node> labeled = draws.count == 0
                                        ? distinct_nodes(contexts.members)
                                        : as_nodes(null["background"], held.graph().n_nodes());
  const HoodsIndex index(held.graph(), labeled, runner);
  runner.set_stage(0, observed_share);
  const HoodsByContext hoods =
      find_hoods(index, contexts, {alpha, needs_new_label, max_entities}, runner);
  runner.set_stage(observed_share, 1);
  const std::vector<double> p_values =
      draws.count == 0
          ? std::vector<double>()
          : p_values_of(index, contexts, as_sets(labels["measured"], held.graph().n_nodes()), hoods,
                        alpha, null, runner);

  Rcpp::List columns = hoods_columns(index, hoods, network["ids"]);
  columns["p_value"] = to_r(p_values);
  return columns;
}
