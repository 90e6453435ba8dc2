import tabwire = require("tabwire");

void tabwire.connect().then((browser) => browser.close());
