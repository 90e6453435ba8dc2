#!/bin/sh
# Fills a form, one command a step, in a temporary browser.
# Usage: sh examples/fill-form.sh
set -eu
export TABWIRE_ISOLATED=true TABWIRE_SESSION=form-example
trap 'tabwire stop' EXIT

tabwire navigate_page "file://$(cd "$(dirname "$0")" && pwd)/order.html"
tabwire fill label=City Lisbon
tabwire fill select courier
tabwire click 'text=Submit order'
tabwire wait_for 'Sent to Lisbon'
