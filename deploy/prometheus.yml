# Add this job to Prometheus's own configuration. The file that it names holds the editors' token.
scrape_configs:
  - job_name: honest-headlines
    authorization:
      credentials_file: /etc/prometheus/honest-headlines-token
    static_configs:
      - targets: ['127.0.0.1:8788', '127.0.0.1:8789']
