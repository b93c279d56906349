export { LedgerRows as Rows } from '../ui/LedgerRow.tsx';
