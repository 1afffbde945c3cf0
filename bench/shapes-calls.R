# The calls that shapes.R times.

# What the calls start from. Each is made when it is first needed, and is not timed.
results <- alist(
  truth = data.frame(context = names(sets), entity = sapply(sets, "[", 1L)),
  ontology = read_ontology(obo_file),
  annotations = read_annotations(annotation_file),
  terms = utils::head(intersect(annotations[["term"]], ontology[["id"]]), 815),
  fingerprints = read_fingerprints(fps_file),
  mapped = map_ids(sets, mapping[-1L, ]),
  found = hoods(network, sets, max_entities = 200),
  growth = hoods_growth(network, sets[[1L]], intersect(sets[[1L]], ids)[1L]),
  left_out = hoods_cross_validate(network, utils::head(sets, 3), alpha = c(0.4, 0.8)),
  localization = module_localization(network, sets, 20, "uniform"),
  draws = module_null(network, sets[1:3], 1000, "uniform"),
  similarity = module_similarity(network, sets, "phenonet"),
  screen = module_proximity(network, sets[1:3], sets, n_perm = 5),
  evidence = evidence_annotation(sets, gene_terms),
  agreement = evidence_agreement(similarity, evidence, network, sets),
  active = hoods_active(network, scores, n_perm = 20),
  candidates = module_expand(network, sets[1L], 20),
  hidden = module_cross_validate(network, utils::head(sets, 3)),
  joined = module_subgraph(network, sets[1:2]),
  enriched = module_enrichment(sets, gene_terms, min_size = 1),
  patients = replicate(300, sample(terms, 5, TRUE), simplify = FALSE),
  patient_file = saved(list(patient = rep(1:300, each = 5), term = unlist(patients))),
  ranking = phenotype_rank(ontology, annotations, patients[1L])
)

#' Run the command line in a process of its own, as users do
#' @param command String.
#' @param ... Its options, by name.
launch <- function(command, ...) {
  options <- c(..., out = tempfile())
  arguments <- c(
    system.file("bin", "nethoods", package = "nethoods"), command,
    paste0("--", chartr("_", "-", names(options)), "=", options)
  )
  rscript <- file.path(R.home("bin"), "Rscript")
  output <- suppressWarnings(system2(rscript, shQuote(arguments), stdout = TRUE, stderr = TRUE))
  if (!is.null(attr(output, "status"))) rlang::abort(output, "nethoods_error")
}

#' Upload files to a page of the app, press Run, and wait for the result
#' @param page,result Strings: the IDs of the page, and of the result on it.
#' @param ... Paths, named by the ID of their input.
#' @return A difftime, which leaves out the start of the app and the browser.
browse <- function(page, result, ...) {
  browser <- local_browser(local_app()$address)
  start <- Sys.time()
  browser$page(page)
  files <- c(...)
  fields <- if (page == "patients") c("upload", "terms", "annotations") else "upload"
  Map(browser$upload, names(files), files, fields)
  browser$click(sprintf("#%s-run-button", page))
  browser$shows(sprintf("#%s-%s-table-rows td", page, result))
  Sys.time() - start
}

#' Build a result's plot and draw it to a PNG file
#' @param ... Passed to `plot()`.
draw <- function(...) {
  grDevices::png(tempfile(fileext = ".png"), width = 1200, height = 1000, res = 120)
  on.exit(grDevices::dev.off())
  plot(...)
}

calls <- alist(
  distances = network_distances(network, from = utils::head(ids, 2000)),
  hoods = hoods(network, sets, max_entities = 200),
  hoods_p_values = hoods(network, sets[1:3], max_entities = 200, n_perm = 100),
  hoods_members = hoods_members(found),
  hoods_families = hoods_families(found),
  hoods_subgraph = hoods_subgraph(found, network, 1, found[["context"]][1L]),
  hoods_growth = hoods_growth(network, sets[[1L]], sets[[1L]][1L]),
  hoods_active = hoods_active(network, scores),
  hoods_cross_validate = hoods_cross_validate(network, sets, truth),
  phenonet = phenonet(network, sets),
  localization = module_localization(network, sets),
  null = module_null(network, sets[1:3], null = "uniform"),
  similarity = module_similarity(network, sets, "phenonet"),
  similarity_diffusion = module_similarity(network, sets, "diffusion"),
  similarity_against = module_similarity(network, sets[1L], against = sets),
  separation = module_separation(network, sets),
  separation_draws = module_separation(network, sets, 10),
  separation_weighted = module_separation(network, sets[1:8], distance = "weighted"),
  separation_walk = module_separation(network, sets[1:8], distance = "walk"),
  proximity_closest = module_proximity(network, sets[1:3], sets),
  proximity_shortest = module_proximity(network, sets[1:3], sets, "shortest", n_perm = 20),
  proximity_kernel = module_proximity(network, sets[1:3], sets, "kernel", n_perm = 20),
  proximity_center = module_proximity(network, sets[1:3], sets[1:8], "center", n_perm = 20),
  expand_paths = module_expand(network, sets),
  expand_diffusion = module_expand(network, sets, method = "diffusion"),
  expand_diamond = module_expand(network, sets, method = "diamond"),
  expand_p_values = module_expand(network, sets[1L], n_perm = 1000),
  module_cross_validate = module_cross_validate(network, utils::head(sets, 10)),
  enrichment = module_enrichment(sets, gene_terms, min_size = 1),
  subgraph = module_subgraph(network, sets[1:2]),
  screen_roc = screen_roc(screen, seq_len(nrow(screen)) %% 5 == 0),
  screen_combinations = screen_combinations(network, sets[1:3], screen, max_z = 9),
  network_prepare = network_prepare(network),
  network_tissue = network_tissue(network, abs(scores), min_expression = 0.5),
  show_names = show_names(found, mapping),
  phenotype_rank = phenotype_rank(ontology, annotations, patients),
  phenotype_rank_network = phenotype_rank(ontology, annotations, patients, nodes),
  phenotype_explain = phenotype_explain(
    ontology, annotations, patients[1L], ranking[["candidate"]][1L]
  ),
  explain = module_explain(network, sets),
  evidence_annotation = evidence_annotation(sets, gene_terms),
  evidence_expression = evidence_expression(sets, profiles),
  evidence_agreement = evidence_agreement(similarity, evidence, network, sets),
  agreement_tables = list(agreement_bins(agreement), agreement_calls(agreement)),
  as_matrix = as.matrix(similarity),
  example = nethoods_example(),
  app = nethoods_app(),
  read_network = read_network(network_file),
  read_sets_long = read_sets(long_file),
  read_sets_gmt = read_sets(gmt_file),
  read_sets_wide = read_sets(wide_file),
  read_annotations = read_annotations(annotation_file),
  read_ontology = read_ontology(obo_file),
  read_fingerprints = read_fingerprints(fps_file),
  map_ids_network = map_ids(network, mapping),
  map_ids_sets = map_ids(sets, mapping_file),
  map_ids_aliases = map_ids(symbols, alias_file),
  unmapped_ids = unmapped_ids(mapped),
  phenotype_modules = phenotype_modules(ontology, annotations, nodes),
  ontology_similarity = ontology_similarity(ontology, annotations, terms),
  network_tanimoto = network_tanimoto(fingerprints, top_k = 50),
  network_shared = network_shared(sets),
  write_pairs = write_result(similarity, tempfile()),
  write_hoods = write_result(found, tempfile()),
  write_csv = write_result(similarity, tempfile(), "csv"),
  write_graphml = write_graphml(network, tempfile()),
  cli_hoods = launch("hoods", network = network_file, labels = gmt_file, max_entities = 200),
  cli_active = launch("active", network = network_file, scores = score_file),
  cli_phenonet = launch("phenonet", network = network_file, modules = gmt_file),
  cli_separation = launch("separation", network = network_file, modules = gmt_file),
  cli_proximity = launch("proximity", network = network_file, from = few_file, to = gmt_file),
  cli_expand = launch("expand", network = network_file, modules = gmt_file),
  cli_enrich = launch("enrich", modules = gmt_file, annotations = term_file, min_size = 1),
  cli_patient = launch(
    "patient",
    patients = patient_file, ontology = obo_file, annotations = annotation_file
  ),
  print = utils::capture.output(found, localization, similarity),
  print_ontology = utils::capture.output(ontology),
  summary = summary(left_out),
  plot_hoods = draw(found),
  plot_hoods_network = draw(found, network),
  plot_active = draw(active),
  plot_enrichment = draw(enriched, "S1"),
  plot_subgraph = draw(joined),
  plot_candidates = draw(candidates, network),
  plot_recall = draw(hidden),
  plot_ranking = draw(ranking),
  plot_growth = draw(growth),
  plot_recovery = draw(left_out),
  plot_localization = draw(localization),
  plot_null = draw(draws),
  plot_heat_map = draw(similarity),
  plot_distribution = draw(similarity, "distribution"),
  plot_proximity = draw(screen),
  plot_proximity_map = draw(screen, "heatmap"),
  plot_agreement = draw(agreement),
  app_genes = browse("genes", "neighborhoods", network = network_file, `genes-labels` = few_file),
  app_experiment = browse(
    "genes", "neighborhoods",
    network = network_file, `genes-labels` = score_file
  ),
  app_sets = browse("sets", "similarity", network = network_file, `sets-modules` = gmt_file),
  app_drugs = browse(
    "drugs", "proximity",
    network = network_file, `drugs-from` = few_file, `drugs-to` = gmt_file
  ),
  app_patients = browse(
    "patients", "ranking",
    `patients-patients` = patient_file, `patients-ontology` = obo_file,
    `patients-ontology` = annotation_file
  )
)
