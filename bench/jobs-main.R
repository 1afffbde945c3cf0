# The main analyses of both papers, and NetSci where it does the same job.

job(
  "phenonet-study",
  setup = {
    network <- menche_edges()
    modules <- hpo_modules()
  },
  run = phenonet(network, modules),
  check = nrow(result$localization) == 815 && sum(result$similarity$p_value > 0) == 331705,
  target = 1 / 3, memory = 700
)

job(
  "similarity-phenonet",
  setup = {
    network <- menche_edges()
    modules <- hpo_modules()
  },
  run = module_similarity(network, modules, "phenonet"),
  check = sum(result$p_value > 0) == 331705,
  target = 1 / 5, memory = 1000
)

job(
  "similarity-large",
  setup = {
    network <- simulated_edges(134600, 1.4e6)
    modules <- simulated_sets(network, rep(60, 300))
  },
  run = module_similarity(network, modules),
  check = nrow(result) == 44850 && mean(result$p_value <= 0.05) <= 0.05,
  target = 1, memory = 1000
)

job(
  "distances-all-pairs",
  setup = network <- menche_edges(),
  run = network_distances(network),
  check = all(dim(result) == 13460),
  target = 1 / 50, memory = as.numeric(object.size(result)) / 1e6 + 400
)

job(
  "separation-299",
  setup = {
    network <- menche_edges()
    diseases <- menche_diseases()
  },
  run = module_separation(network, diseases),
  check = nrow(result) == 44551,
  target = 1 / 300, peer = "netsci-separation"
)

job(
  "hoods-all",
  setup = {
    network <- string_edges()
    diseases <- jensen_diseases()
  },
  run = hoods(network, diseases),
  check = nrow(result) == 251431 && all(lengths(result$members) == result$size),
  target = 1 / 50
)

job(
  "hoods-one",
  setup = {
    network <- string_edges()
    genes <- jensen_diseases()[["Leigh disease"]]
  },
  run = hoods(network, genes),
  check = result$size[1] == 7,
  target = 1 / 150
)

job(
  "netsci-separation",
  setup = {
    network <- menche_graph()
    diseases <- utils::stack(menche_diseases())
    diseases <- data.frame(ID = as.character(diseases$ind), Target = diseases$values)
    loadNamespace("NetSci")
  },
  run = suppressMessages(NetSci::separation(network, diseases)),
  check = sum(is.finite(result$Sab[upper.tri(result$Sab)])) == 44551,
  needs = "NetSci"
)

# Both sides draw 80 genes uniformly. NetSci tests the largest component; nethoods, distance too.
job(
  "localization-80",
  setup = {
    network <- menche_graph()
    genes <- sample(igraph::V(network)$name, 80)
  },
  run = module_localization(network, list(module = genes), n_perm = 1e5, null = "uniform"),
  check = result$size == 80,
  peer = "netsci-localization"
)

job(
  "netsci-localization",
  setup = {
    network <- menche_graph()
    genes <- sample(igraph::V(network)$name, 80)
    loadNamespace("NetSci")
  },
  run = NetSci::LCC_Significance(N = 5000, Targets = genes, G = network, bins = NULL),
  check = length(result$LCCZ) == 5000,
  needs = "NetSci", scale = 1e5 / 5000
)
