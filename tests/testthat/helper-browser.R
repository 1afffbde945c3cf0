# The app in its own R process, and headless Chromium through the WebDriver protocol. Both listen on
# loopback only. The benchmarks use this file too.

wait_until <- function(condition, seconds = 60) {
  code <- substitute(condition)
  frame <- parent.frame()
  deadline <- Sys.time() + seconds
  while (!isTRUE(eval(code, frame))) {
    if (Sys.time() > deadline) stop("Still not true: ", deparse1(code), call. = FALSE)
    Sys.sleep(0.02)
  }
  TRUE
}

# Starts a server, and returns the part of its output that a pattern's group matches.
local_process <- function(command, arguments, pattern, env = NULL, frame = parent.frame()) {
  log <- withr::local_tempfile(.local_envir = frame)
  process <- processx::process$new(
    command, arguments,
    stdout = log, stderr = "2>&1", env = c("current", env), cleanup_tree = TRUE
  )
  withr::defer(process$kill_tree(), frame)
  output <- function() readLines(log, warn = FALSE)
  wait_until(any(grepl(pattern, output())) || !process$is_alive())
  if (!process$is_alive()) stop(paste(output(), collapse = "\n"), call. = FALSE)
  sub(paste0(".*", pattern, ".*"), "\\1", grep(pattern, output(), value = TRUE)[1])
}

# The address of an app that the command line has started.
local_app <- function(..., env = NULL, frame = parent.frame()) {
  script <- system.file("bin", "nethoods", package = "nethoods")
  env <- c(
    env,
    NETHOODS_OFFLINE = "true", R_USER_CACHE_DIR = withr::local_tempdir(.local_envir = frame),
    R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep), R_TESTS = "",
    TMPDIR = withr::local_tempdir(.local_envir = frame)
  )
  address <- local_process(
    file.path(R.home("bin"), "Rscript"), c(script, "app", ...), "Listening on (\\S+)", env, frame
  )
  wait_until(!inherits(try(curl::curl_fetch_memory(address), silent = TRUE), "try-error"))
  address
}

webdriver <- function(url, body = NULL, method = if (is.null(body)) "GET" else "POST") {
  handle <- curl::new_handle(customrequest = method, noproxy = "*", timeout = 120)
  if (!is.null(body)) {
    json <- if (length(body) == 0) "{}" else jsonlite::toJSON(body, auto_unbox = TRUE)
    curl::handle_setopt(handle, postfields = json)
  }
  response <- curl::curl_fetch_memory(url, handle)
  value <- jsonlite::parse_json(rawToChar(response$content), simplifyVector = TRUE)$value
  if (response$status_code >= 400) stop(value$message, call. = FALSE)
  value
}

local_chromium <- function(downloads, frame) {
  port <- local_process(
    Sys.which("chromedriver"), "--port=0", "successfully on port ([0-9]+)",
    env = c(TMPDIR = withr::local_tempdir(.local_envir = frame)), frame = frame
  )
  flags <- c(
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--window-size=1440,1200",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    paste0("--user-data-dir=", withr::local_tempdir(.local_envir = frame)),
    if (Sys.info()[["effective_user"]] == "root") "--no-sandbox"
  )
  options <- list(
    binary = unname(Sys.which("chromium")), args = flags,
    prefs = list(download.default_directory = downloads)
  )
  url <- sprintf("http://127.0.0.1:%s/session", port)
  wanted <- list(capabilities = list(alwaysMatch = list(`goog:chromeOptions` = options)))
  url <- paste0(url, "/", webdriver(url, wanted)$sessionId)
  # As R exits, the driver may be gone already, and the browser with it.
  withr::defer(try(webdriver(url, method = "DELETE"), silent = TRUE), frame)
  url
}

# A visitor: a list of functions, most of which take a CSS selector.
local_visitor <- function(address, frame = parent.frame()) {
  downloads <- withr::local_tempdir(.local_envir = frame)
  session <- local_chromium(downloads, frame)
  send <- function(path, body = NULL) webdriver(paste0(session, path), body)
  js <- function(script, ...) send("/execute/sync", list(script = script, args = list(...)))
  count <- function(css) js("return $(arguments[0]).filter(':visible').length", css)
  act <- function(css, action, body = list()) {
    element <- send("/element", list(using = "css selector", value = css))[[1]]
    send(paste0("/element/", element, action), body)
  }
  click <- function(css) wait_until(count(css) > 0) && is.null(act(css, "/click"))
  visit <- function() {
    send("/url", list(url = address))
    wait_until(count("#hoods_messages .alert") > 0)
  }
  visit()
  list(
    js = js, count = count, click = click, visit = visit,
    text = function(css) {
      script <- "return $(arguments[0]).filter(':visible').toArray().map(e => e.textContent)"
      as.character(js(script, css))
    },
    await = function(script, ...) send("/execute/async", list(script = script, args = list(...))),
    choose = function(id, value) click(sprintf("#%s [value='%s']", id, value)),
    type = function(css, text) act(css, "/value", list(text = text)),
    slide = function(id, to) {
      js("$(arguments[0]).data('ionRangeSlider').update({from: arguments[1]})", paste0("#", id), to)
    },
    download = function(id, name) {
      wait_until(count(sprintf("#%s[href*=download]", id)) > 0)
      click(paste0("#", id))
      wait_until(isTRUE(file.size(file.path(downloads, name)) > 0))
      file.path(downloads, name)
    }
  )
}
