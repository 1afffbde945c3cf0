# Proximity screens, degree-matched tests, diffusion and DIAMOnD.

for (measure in c("closest", "shortest", "kernel", "center")) {
  rlang::inject(job(
    paste0("proximity-", measure),
    setup = {
      network <- guney_graph()
      sets <- guney_sets()
    },
    run = module_proximity(network, sets$drugs, sets$diseases, !!measure, n_perm = 1000),
    check = sum(!is.na(result$z)) == 18564,
    target = 1 / 5, memory = 1000
  ))
}

job(
  "proximity-auto",
  setup = {
    network <- guney_graph()
    sets <- guney_sets()
  },
  run = module_proximity(network, sets$drugs, sets$diseases),
  check = sum(result$fdr <= 0.05) >= 22,
  target = 1 / 2, memory = 1000
)

job(
  "proximity-auto-random",
  setup = {
    network <- guney_graph()
    sets <- guney_sets()
    set.seed(1)
    drugs <- lapply(table(sets$drugs[[1]]), sample, x = igraph::V(network)$name)
  },
  run = module_proximity(network, drugs, sets$diseases),
  check = nrow(result) == 18564 && !any(result$fdr <= 0.05),
  target = 1, memory = 1000
)

job(
  "separation-draws",
  setup = {
    network <- menche_edges()
    diseases <- menche_diseases()
  },
  run = module_separation(network, diseases, n_perm = 1000),
  check = sum(!is.na(result$z)) == 44551,
  target = 1, memory = 1000
)

job(
  "localization-degree",
  setup = {
    network <- menche_edges()
    modules <- hpo_modules()
  },
  run = module_localization(network, modules, n_perm = 1000, null = "degree"),
  check = sum(!is.na(result$distance_z)) == 815,
  target = 1 / 2, memory = 1000
)

job(
  "localization-auto",
  setup = {
    network <- menche_edges()
    modules <- hpo_modules()
  },
  run = module_localization(network, modules),
  check = sum(!is.na(result$distance_z)) == 815,
  target = 1 / 5, memory = 1000
)

job(
  "similarity-diffusion",
  setup = {
    network <- menche_edges()
    modules <- hpo_modules()
  },
  run = module_similarity(network, modules, "diffusion"),
  check = sum(result$similarity > 0) == 331705,
  target = 1 / 5, memory = 1000
)

job(
  "candidates-all",
  setup = {
    network <- string_edges()
    diseases <- jensen_diseases()
  },
  run = module_expand(network, diseases),
  check = length(unique(result$module)) > 1800 && !anyNA(result$via),
  target = 1 / 10, memory = 1000
)

job(
  "diamond-200",
  setup = {
    network <- menche_edges()
    genes <- menche_diseases()[["lysosomal storage diseases"]]
  },
  run = module_expand(network, genes, n = 200, method = "diamond"),
  check = nrow(result) == 200,
  target = 1 / 150, memory = 1000
)

job(
  "hoods-p-values",
  setup = {
    network <- string_edges()
    known <- lapply(jensen_diseases(), intersect, unique(unlist(network[1:2])))
    genes <- known[[match(40, lengths(known))]]
  },
  run = hoods(network, genes, n_perm = 1000),
  check = nrow(result) > 0 && !anyNA(result$p_value),
  target = 1 / 30, memory = 1000
)
