export { LedgerRow as Row } from '../ui/LedgerRow.tsx';
