// Bundled at run time against the packages in the benchmark's cache.
import createDataProvider from "ra-data-json-server";
import {
  Admin,
  AutocompleteInput,
  Create,
  Datagrid,
  Edit,
  EditButton,
  List,
  NumberInput,
  ReferenceField,
  ReferenceInput,
  required,
  Resource,
  SelectInput,
  Show,
  SimpleForm,
  SimpleShowLayout,
  TextField,
  TextInput,
} from "react-admin";
import { createRoot } from "react-dom/client";

const createChoices = (...ids) => ids.map((id) => ({ id, name: id }));
const createTextFields = (...sources) => sources.map((source) => <TextField key={source} source={source} />);

function createResource(name, columns, inputs) {
  const form = <SimpleForm>{inputs}</SimpleForm>;
  const list = (
    <List filters={[<TextInput key="q" source="q" label="Search" alwaysOn />]}>
      <Datagrid rowClick={false}>
        {columns}
        <EditButton />
      </Datagrid>
    </List>
  );
  const edit = <Edit mutationMode="pessimistic">{form}</Edit>;
  return (
    <Resource
      name={name}
      list={list}
      edit={edit}
      create={<Create redirect="show">{form}</Create>}
      show={
        <Show>
          <SimpleShowLayout>{columns}</SimpleShowLayout>
        </Show>
      }
    />
  );
}

createRoot(document.getElementById("root")).render(
  <Admin dataProvider={createDataProvider("/api")} disableTelemetry>
    {createResource(
      "customers",
      createTextFields("name", "email", "city"),
      <>
        <TextInput source="name" validate={required()} />
        <TextInput source="email" />
        <TextInput source="city" />
      </>,
    )}
    {createResource(
      "products",
      createTextFields("name", "sku", "stock", "status"),
      <>
        <TextInput source="name" validate={required()} />
        <TextInput source="sku" />
        <NumberInput source="stock" />
        <SelectInput source="status" choices={createChoices("active", "draft")} />
      </>,
    )}
    {createResource(
      "orders",
      [
        ...createTextFields("reference", "status"),
        <ReferenceField key="customer" source="customerId" reference="customers" label="Customer" />,
      ],
      <>
        <TextInput source="reference" validate={required()} />
        <ReferenceInput source="customerId" reference="customers" perPage={10}>
          <AutocompleteInput label="Customer" />
        </ReferenceInput>
        <SelectInput source="status" choices={createChoices("open", "shipped")} />
      </>,
    )}
  </Admin>,
);
