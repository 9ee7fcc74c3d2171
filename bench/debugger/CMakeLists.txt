karat_bench(debugger karat_app)
karat_bench(debugger_shipped karat_app karat::without_debugger)
