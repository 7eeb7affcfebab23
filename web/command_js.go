package web

// Main does nothing in a browser, which keeps the site builder out of the download.
func Main() {}
