edges <- seeded(random_edges(300, 900))
modules <- seeded(random_modules(edges, c(20, 100)))

test_that("progress rises to 1", {
  shares <- numeric()
  phenonet(edges, modules, n_perm = 1000, progress = function(done) shares <<- c(shares, done))
  expect_false(is.unsorted(shares))
  expect_equal(max(shares), 1)
  withr::local_options(cli.progress_show_after = 0, cli.dynamic = FALSE)
  bar <- capture_messages(module_localization(edges, modules, n_perm = 1e5, progress = TRUE))
  expect_match(bar, "Localization", all = FALSE)
})

test_that("an error while the threads work stops them, and the next call is sound", {
  expected <- seeded(module_localization(edges, modules, 100))
  give_up <- function(done) if (done > 0) stop("enough")
  expect_error(module_localization(edges, modules, 1e9, progress = give_up), "enough")
  expect_identical(seeded(module_localization(edges, modules, 100)), expected)
})

# In a process of its own, which can be ended if it does not stop.
test_that("Ctrl-C ends hours of work with no result", {
  skip_on_os("windows")
  need_package("callr")
  skip_unless_installed()
  # Current R ignores the signal if its shell does, as for a background job.
  hears <- callr::r(function() {
    tryCatch(c(tools::pskill(Sys.getpid(), tools::SIGINT), Sys.sleep(1)), interrupt = class)
  })
  skip_if_not("interrupt" %in% hears || is_full_run(), "R ignores Ctrl-C here")
  started <- withr::local_tempfile()
  child <- callr::r_bg(function(edges, modules, started) {
    announce <- function(done) if (done > 0) file.create(started)
    tryCatch(
      nethoods::module_localization(edges, modules, 1e9, progress = announce),
      interrupt = function(condition) "interrupted"
    )
  }, list(edges, modules, started))
  withr::defer(child$kill())
  for (i in 1:1200) if (!file.exists(started)) child$wait(100)
  child$interrupt()
  child$wait(60000)
  expect_identical(child$get_result(), "interrupted")
})

test_that("counting shared members can be stopped too", {
  sets <- match_modules(modules, gate_network(edges))
  expect_error(cpp_count_shared(sets, 300, new_job("", 1, function(done) stop("enough"))), "enough")
})

test_that("a forked child gives the parent's result after a threaded call", {
  skip_on_os("windows")
  run <- function(i) seeded(phenonet(edges, modules, 200))
  expected <- run()
  expect_identical(parallel::mclapply(1:2, run, mc.cores = 2), list(expected, expected))
})

test_that("each long job reports its progress up to 1, and can be stopped from there", {
  extdata <- function(name) system.file("extdata", name, package = "nethoods")
  ontology <- hush(read_ontology(extdata("phenotypes.obo")))
  genes <- hush(read_annotations(extdata("phenotype_genes.tsv")))
  patient <- unique(genes$term)[1:3]
  network <- nethoods_example()$network
  scores <- seeded(stats::setNames(stats::rnorm(300), node_ids(edges)))
  screen <- seeded(module_proximity(edges, modules, modules, n_perm = 20))
  jobs <- list(
    function(...) hoods_active(edges, scores, n_perm = 50, ...),
    function(...) module_enrichment(modules, modules, node_ids(edges), ...),
    function(...) module_expand(edges, modules, n_perm = 50, ...),
    function(...) module_cross_validate(edges, modules, ...),
    function(...) module_similarity(edges, modules[1], against = modules, ...),
    function(...) module_separation(edges, modules, 20, distance = "walk", ...),
    function(...) module_proximity(edges, modules, modules, distance = "weighted", ...),
    function(...) network_distances(edges, distance = "walk", ...),
    function(...) screen_combinations(edges, modules, screen, max_z = 9, ...),
    function(...) phenotype_rank(ontology, genes, patient, network, ...)
  )
  for (job in jobs) {
    shares <- numeric()
    hush(seeded(job(threads = 1, progress = function(done) shares <<- c(shares, done))))
    expect_false(is.unsorted(shares), label = deparse1(body(job)))
    expect_equal(max(shares), 1, label = deparse1(body(job)))
    expect_error(hush(seeded(job(progress = function(done) stop("enough")))), "enough")
  }
})
