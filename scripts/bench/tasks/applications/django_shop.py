"""Django's stock admin site for three models. Usage: django_shop.py DATABASE_PATH RECORDS_JSON_PATH."""

import json
import shutil
import sys

import django
from django.conf import settings

database_path, records_path = sys.argv[1:]
settings.configure(
    SECRET_KEY="benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database_path}},
    # The default hasher's CPU time would be counted as tool time.
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    INSTALLED_APPS=[
        f"django.contrib.{name}" for name in ("admin", "auth", "contenttypes", "sessions", "messages", "staticfiles")
    ]
    + ["__main__.ShopConfig"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
)

from django.apps import AppConfig


class ShopConfig(AppConfig):
    name = "__main__"
    label = "shop"


django.setup()

# These modules require configured settings at import time.
from django.contrib import admin
from django.contrib.auth.models import User
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.management import call_command
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from django.db import connection, models
from django.http import JsonResponse
from django.urls import path


class Customer(models.Model):
    name = models.CharField(max_length=80)
    email = models.EmailField(unique=True)
    city = models.CharField(max_length=80)

    def __str__(self):
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=80)
    sku = models.CharField(max_length=20)
    stock = models.IntegerField()
    status = models.CharField(max_length=20, choices=[("active", "Active"), ("draft", "Draft")])

    def __str__(self):
        return self.name


class Order(models.Model):
    reference = models.CharField(max_length=20)
    customer = models.ForeignKey(Customer, models.CASCADE)
    status = models.CharField(max_length=20, choices=[("open", "Open"), ("shipped", "Shipped")])

    def __str__(self):
        return self.reference


def get_records(request):
    return JsonResponse(
        {
            "customers": list(Customer.objects.values()),
            "products": list(Product.objects.values()),
            "orders": list(Order.objects.values("id", "reference", "status", customerId=models.F("customer_id"))),
        }
    )


for model, columns, filters in (
    (Customer, ["name", "email", "city"], ["city"]),
    (Product, ["name", "sku", "stock", "status"], ["status"]),
    (Order, ["reference", "customer", "status"], ["status"]),
):
    admin.site.register(
        model, list_display=columns, list_filter=filters, search_fields=columns[:1], ordering=["id"], list_per_page=20
    )
urlpatterns = [path("admin/", admin.site.urls), path("records", get_records)]

call_command("migrate", verbosity=0)
with connection.schema_editor() as editor:
    for model in (Customer, Product, Order):
        editor.create_model(model)
with open(records_path, encoding="utf-8") as records_file:
    records = json.load(records_file)
Customer.objects.bulk_create(Customer(**row) for row in records["customers"])
Product.objects.bulk_create(Product(**row) for row in records["products"])
Order.objects.bulk_create(Order(customer_id=row.pop("customerId"), **row) for row in records["orders"])
User.objects.create_superuser("admin", password="benchmark")
connection.close()
shutil.copyfile(database_path, f"{database_path}.initial")

server = ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler)
server.set_app(StaticFilesHandler(get_wsgi_application()))
print(f"Listening on 127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
