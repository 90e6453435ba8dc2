export interface ShopData {
  customers: { id: number; name: string; email: string; city: string }[];
  products: { id: number; name: string; sku: string; stock: number; status: string }[];
  orders: { id: number; reference: string; customerId: number; status: string }[];
}

const FIRST_NAMES = ["Ada", "Bruno", "Chiara", "Dmitri", "Elif", "Farid", "Greta", "Hiro"];
const LAST_NAMES = ["Almeida", "Berger", "Costa", "Dubois", "Eriksen"];
const CITIES = ["Lisbon", "Vienna", "Turin", "Lyon", "Oslo", "Izmir", "Osaka"];
const MATERIALS = ["Bamboo", "Copper", "Glass", "Linen", "Maple", "Steel"];
const ITEMS = ["Bowl", "Kettle", "Lamp", "Shelf", "Stool", "Tray", "Vase"];

/** The initial records of the three applications that have a database. */
export const SHOP_DATA: ShopData = {
  customers: LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`)).map((name, index) => ({
    id: index + 1,
    name,
    email: `${name.toLowerCase().replace(" ", ".")}@shop.example`,
    city: CITIES[index % CITIES.length]!,
  })),
  products: MATERIALS.flatMap((material) => ITEMS.map((item) => `${material} ${item}`)).map((name, index) => ({
    id: index + 1,
    name,
    sku: `SKU-${1000 + ((index * 7919) % 9000)}`,
    stock: 10 + ((index * 37) % 90),
    status: index % 5 === 4 ? "draft" : "active",
  })),
  orders: Array.from({ length: 30 }, (_, index) => ({
    id: index + 1,
    reference: `ORD-${101 + index}`,
    customerId: 1 + ((index * 11) % 40),
    status: index % 3 === 0 ? "shipped" : "open",
  })),
};

export function findByName<Row extends { name: string }>(rows: Row[], name: string): Row | undefined {
  return rows.find((row) => row.name === name);
}
