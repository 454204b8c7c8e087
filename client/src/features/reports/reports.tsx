import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { RequirePermission } from '../../shared/admin/require-permission';
import { toFailure } from '../../shared/api/failure';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatPlainDate } from '../../shared/format/plain-date';
import { Section } from '../../shared/layout/section';
import { ReportExport } from './report-export';
import { PeriodPicker } from './period-picker';
import { ReportCharts } from './report-charts';
import { ReportTotals } from './report-totals';
import { usePlatformReportQuery } from './reports.generated';
import { usePeriod } from './use-period';

export default function Reports(): ReactNode {
  return (
    <RequirePermission name="reports.read">
      <Stack gap="6">
        <PeriodPicker />
        <Report />
      </Stack>
    </RequirePermission>
  );
}

function Report(): ReactNode {
  const [period] = usePeriod();
  const query = usePlatformReportQuery({ variables: period });
  const [refusedDates] = Object.values(toFailure(query.error).fields);
  if (refusedDates) return <Notice status="error" title={refusedDates} />;
  return (
    <QueryResult query={query}>
      {({ report }) => {
        const { from, to } = report.total;
        return (
          <Section
            title={`Du ${formatPlainDate(from)} au ${formatPlainDate(to)}`}
            actions={<ReportExport from={from} to={to} />}
          >
            <ReportTotals total={report.total} />
            <ReportCharts report={report} />
          </Section>
        );
      }}
    </QueryResult>
  );
}
