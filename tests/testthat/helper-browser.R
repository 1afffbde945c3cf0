# The app in its own R process, and headless Chromium through the WebDriver protocol. Both listen on
# loopback only. The benchmarks use this file too.

wait_until <- function(condition, seconds = 120) {
  code <- substitute(condition)
  frame <- parent.frame()
  deadline <- Sys.time() + seconds
  while (!isTRUE(eval(code, frame))) {
    if (Sys.time() > deadline) stop("Still not true: ", deparse1(code), call. = FALSE)
    Sys.sleep(0.15)
  }
  TRUE
}

# Starts a server. `found` is the part of its output that a pattern's group matches.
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
  found <- sub(paste0(".*", pattern, ".*"), "\\1", grep(pattern, output(), value = TRUE)[1])
  list(found = found, process = process, output = output)
}

# An app in its own process, with this one's `nethoods.*` options, and so its stand-in providers.
# Returns its `address`, its `process`, the `folder` of its temporary files, and its `log()`.
local_app <- function(..., frame = parent.frame()) {
  folder <- withr::local_tempdir(.local_envir = frame)
  settings <- options()[startsWith(names(options()), "nethoods.")]
  calls <- list(
    call("options", c(settings, warn = 1)), as.call(c(quote(nethoods::run_app), ...))
  )
  script <- withr::local_tempfile(lines = vapply(calls, deparse1, ""), .local_envir = frame)
  env <- c(
    NETHOODS_OFFLINE = tolower(is.null(settings$nethoods.mirrors)),
    R_USER_CACHE_DIR = withr::local_tempdir(.local_envir = frame),
    R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep), R_TESTS = "", TMPDIR = folder
  )
  rscript <- file.path(R.home("bin"), "Rscript")
  app <- local_process(rscript, script, "Listening on (\\S+)", env, frame)
  wait_until(!inherits(try(curl::curl_fetch_memory(app$found), silent = TRUE), "try-error"))
  list(address = app$found, process = app$process, folder = folder, log = app$output)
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
  )$found
  flags <- c(
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--force-prefers-reduced-motion", "--disable-features=SpareRendererForSitePerProcess",
    "--disable-background-networking", "--disable-component-update", "--window-size=1000,700",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    paste0("--user-data-dir=", withr::local_tempdir(.local_envir = frame)),
    if (Sys.info()[["effective_user"]] == "root") "--no-sandbox"
  )
  options <- list(
    binary = unname(Sys.which("chromium")), args = flags,
    prefs = list(download.default_directory = downloads)
  )
  url <- sprintf("http://127.0.0.1:%s/session", port)
  wanted <- list(`goog:chromeOptions` = options, `goog:loggingPrefs` = list(browser = "SEVERE"))
  wanted <- list(capabilities = list(alwaysMatch = wanted))
  url <- paste0(url, "/", webdriver(url, wanted)$sessionId)
  # As R exits, the driver may be gone already, and the browser with it.
  withr::defer(try(webdriver(url, method = "DELETE"), silent = TRUE), frame)
  url
}

# A browser: a list of functions, most of which take a CSS selector. Those that act wait until
# their element shows. Each tab is a visitor of its own.
local_browser <- function(address, frame = parent.frame()) {
  downloads <- withr::local_tempdir(.local_envir = frame)
  session <- local_chromium(downloads, frame)
  send <- function(path, ...) webdriver(paste0(session, path), ...)
  js <- function(script, ...) send("/execute/sync", list(script = script, args = list(...)))
  # Newer versions of Shiny give some outputs no box of their own.
  visible <- "[...document.querySelectorAll(arguments[0])].filter(function shows(e) {
    return getComputedStyle(e).display == 'contents' ? shows(e.parentElement) : e.checkVisibility();
  })"
  text <- \(css) as.character(js(paste0("return ", visible, ".map(e => e.textContent)"), css))
  element <- function(css) {
    scroll <- "e.scrollIntoView({block: 'center', behavior: 'instant'});"
    js(paste0("const e = ", visible, "[0];", scroll, "return e"), css)
  }
  perform <- function(device, ...) {
    send("/actions", list(actions = list(list(type = device, id = device, actions = list(...)))))
  }
  # Shiny may draw an element anew, or move it, between finding and using it.
  act <- function(css, action, body = list()) {
    once <- function() send(paste0("/element/", element(css)[[1]], action), body)
    worked <- try(wait_until(!inherits(try(once(), silent = TRUE), "try-error")), silent = TRUE)
    if (!isTRUE(worked)) withCallingHandlers(once(), error = \(e) stop(css, ": ", e$message))
  }
  click <- function(css) act(css, "/click")
  type <- function(css, text) act(css, "/value", list(text = text))
  retype <- function(css, text) {
    act(css, "/clear")
    type(css, text)
  }
  shows <- function(css, part = "") {
    found <- try(wait_until(any(grepl(part, text(css), fixed = TRUE))), silent = TRUE)
    isTRUE(found) || stop(css, " does not show '", part, "', but: ", toString(text(css)))
  }
  choose <- function(id, value) click(sprintf("#%s [value='%s']", id, value))
  load <- function(path, body) {
    send(path, body)
    wait_until(js("return /run-hint/.test(Object.keys(window.Shiny?.shinyapp?.$values ?? {}))"))
  }
  load("/url", list(url = address))
  list(
    js = js, send = send, text = text, click = click, type = retype, shows = shows, choose = choose,
    await = function(script, ...) send("/execute/async", list(script = script, args = list(...))),
    hover = function(css) {
      perform("pointer", list(type = "pointerMove", x = 0, y = 0, origin = element(css)))
    },
    press = function(key) {
      key <- c(tab = "\ue004", enter = "\ue007", right = "\ue014")[[key]]
      perform("key", list(type = "keyDown", value = key), list(type = "keyUp", value = key))
    },
    reload = function() load("/refresh", list()),
    tab = function() send("/window"),
    go_to = function(tab) send("/window", list(handle = tab)),
    visit = function() {
      send("/window", list(handle = send("/window/new", list(type = "tab"))$handle))
      load("/url", list(url = address))
    },
    page = function(id) click(sprintf("#page [value=%s] + span", id)),
    select = function(id, label) {
      shows(paste0("#", id), label)
      script <- "return [...$('#' + arguments[0])[0]].find(e => e.text == arguments[1])"
      send(paste0("/element/", js(script, id, label)[[1]], "/click"), list())
    },
    upload = function(id, file, field = "upload") {
      choose(paste0(id, "-source"), "upload")
      type(sprintf("#%s-%s-file", id, field), file)
      shows(sprintf("#%s-%s-file_progress:not(.active)", id, field))
    },
    paste = function(id, lines) {
      choose(paste0(id, "-source"), "paste")
      retype(sprintf("#%s-text", id), paste(lines, collapse = "\n"))
    },
    # Types into a picker, and clicks the entry that has this value.
    pick = function(id, search, value = search) {
      box <- sprintf("#%s-chosen + .selectize-control", id)
      picker <- sprintf("const picker = $('#%s-chosen')[0].selectize;", id)
      wait_until(js(paste(picker, "return !picker.loading && !$.isEmptyObject(picker.options)")))
      js(paste(picker, "if (picker.settings.mode == 'single') picker.clear(); picker.focus()"))
      type(paste(box, "input"), search)
      click(sprintf("%s .selectize-dropdown [data-value='%s']", box, value))
      js("document.activeElement.blur()")
    },
    download = function(id, name) {
      file <- file.path(downloads, name)
      unlink(file)
      click(sprintf("#%s[href*=download]", id))
      wait_until(isTRUE(file.size(file) > 0))
      file
    }
  )
}
