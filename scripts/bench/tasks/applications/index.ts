import type { Application } from "../task.ts";
import { djangoAdmin } from "./django-admin.ts";
import { pythonDocs } from "./python-docs.ts";
import { reactAdmin } from "./react-admin.ts";
import { swaggerUi } from "./swagger-ui.ts";
import { tiddlyWiki } from "./tiddlywiki.ts";

export const APPLICATIONS: Application[] = [djangoAdmin, pythonDocs, reactAdmin, swaggerUi, tiddlyWiki];
